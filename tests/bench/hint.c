// Plays by the hint alone and times every position, then times the hardest custom boards.
//
// usage: hint-bench [GAMES [SEED]]
#define _POSIX_C_SOURCE 200809L

#include "tests/oracle/mines_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct timing {
    long positions, estimated;
    double total, slowest;
};

static struct mines_table table;
static struct odds odds;
static struct deal_random chance;

static double cpu_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void record(struct timing *timing, double milliseconds) {
    timing->positions++;
    timing->estimated += !odds.is_exact;
    timing->total += milliseconds;
    timing->slowest = milliseconds > timing->slowest ? milliseconds : timing->slowest;
}

static void print(const char *name, const struct timing *timing) {
    printf("| %s | %ld | %ld | %.3f | %.1f |\n", name, timing->positions, timing->estimated,
           timing->total / (double)timing->positions, timing->slowest);
}

// All that H does. A hint that is called safe and is not ends the run.
static struct odds_hint timed_hint(int near, double *milliseconds) {
    static const bool no_flags[ODDS_CELLS];
    struct odds_hint hint;
    // A virtual machine books its stalls as our time, so a slow position is timed a second time.
    for (int tries = 0; tries == 0 || (tries == 1 && *milliseconds > 5); tries++) {
        double start = cpu_milliseconds();
        odds_find(&table.view, &odds);
        hint = odds_hint(&table.view, &odds, no_flags, near);
        *milliseconds = cpu_milliseconds() - start;
    }
    if (hint.risk == 0 && table.mine[hint.cell]) {
        fputs("a safe cell had a mine\n", stderr);
        exit(1);
    }
    return hint;
}

static int least_risk(void) {
    int least = ODDS_CERTAIN;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (table.view.cell[cell] == ODDS_COVERED && odds_risk(&odds, cell) < least) {
            least = odds_risk(&odds, cell);
        }
    }
    return least;
}

static void play_expert(long games) {
    struct timing all = {0}, guesses = {0};
    long won = 0, explained = 0;
    int widest = 0;
    for (long game = 0; game < games; game++) {
        table_deal(&table, 30, 16, 99, &chance);
        struct odds_hint hint = {0};
        do {
            double milliseconds;
            hint = timed_hint(hint.cell, &milliseconds);
            record(&all, milliseconds);
            explained += hint.proof_length > 0;
            if (hint.risk) {
                record(&guesses, milliseconds);
                int excess = hint.risk - least_risk();
                widest = excess > widest ? excess : widest;
            }
        } while (table_open(&table, hint.cell) && table.safe_left);
        won += !table.safe_left;
    }
    printf("Won %ld of %ld expert games: %.2f%%\n", won, games,
           100.0 * (double)won / (double)games);
    printf("Most risk above the least: %.2f points\n", widest / 1e4);
    printf("Safe hints with a proof: %.1f%%\n\n",
           100.0 * (double)explained / (double)(all.positions - guesses.positions));
    puts("| Positions | Count | Estimated | Mean ms | Slowest ms |\n|---|---|---|---|---|");
    print("Expert, all", &all);
    print("Expert, guesses", &guesses);
}

// As under `safe`, a mine that is hit becomes known and the game goes on.
static void play_custom(void) {
    struct timing timing = {0};
    for (int mines = 20; mines <= 660; mines += 10) {
        table_deal(&table, 30, 24, mines, &chance);
        while (table.safe_left) {
            double milliseconds;
            int cell = timed_hint(0, &milliseconds).cell;
            record(&timing, milliseconds);
            if (!table_open(&table, cell)) {
                table.view.cell[cell] = ODDS_KNOWN_MINE;
            }
        }
    }
    print("30 x 24, played through", &timing);
}

static void scatter_custom(void) {
    struct timing timing = {0};
    for (int mines = 60; mines <= 660; mines += 40) {
        for (int opened = 20; opened <= 300; opened += 20) {
            double milliseconds;
            table_deal(&table, 30, 24, mines, &chance);
            table_scatter(&table, opened, &chance);
            timed_hint(0, &milliseconds);
            record(&timing, milliseconds);
        }
    }
    print("30 x 24, opened at random", &timing);
}

// Every number then shares cells with several others, and few settle anything.
static void lattice_custom(void) {
    struct timing timing = {0};
    for (int mines = 100; mines <= 500; mines += 20) {
        table_deal(&table, 30, 24, mines, &chance);
        for (int y = 2; y < 24; y += 2) {
            for (int x = 2; x < 30; x += 2) {
                table_open(&table, y * ODDS_ROW + x);
            }
            double milliseconds;
            timed_hint(0, &milliseconds);
            record(&timing, milliseconds);
        }
    }
    print("30 x 24, opened in a lattice", &timing);
}

int main(int count, char **arguments) {
    static double memory[ODDS_MEMORY / sizeof(double)];
    odds_use_memory(memory);
    deal_random_stir(&chance, count > 2 ? (uint32_t)strtoul(arguments[2], NULL, 10) : 1);
    play_expert(count > 1 ? strtol(arguments[1], NULL, 10) : 20000);
    play_custom();
    scatter_custom();
    lattice_custom();
    return 0;
}
