// Measures Solitaire's hint. It plays winnable deals by hints alone, asking at every step; it asks
// after random moves; and it asks at the start of the first deals, to see how many get a definite
// answer. Times are CPU time. docs/winnable.md has the figures.
//
// usage: sol-hint-bench [DEALS]
#include "patches/sol/solver/adviser.h"
#include "tests/unit/klondike_pointless.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { USUAL_DEALS = 1000, RANDOM_STEPS = 20, MOST_MILLISECONDS = 3000 };

static const char *const rule_names[KLONDIKE_RULE_SETS] = {"draw1", "draw3", "vegas1", "vegas3"};

typedef struct {
    double *values;
    size_t count;
} Sample;

static KlondikeAdviser adviser;
static KlondikeSolver *solver;

static void *allocate(size_t size) {
    void *memory = malloc(size);
    if (memory == NULL) {
        fputs("sol-hint-bench: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static Sample sample_for(int count) {
    return (Sample){allocate((size_t)count * sizeof(double)), 0};
}

static int compare(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static void print_and_free(const char *name, Sample sample) {
    if (sample.count > 0) {
        qsort(sample.values, sample.count, sizeof(double), compare);
        printf("  %-22s median %7.2f   99%% %7.2f   most %7.2f\n", name,
               sample.values[sample.count / 2], sample.values[sample.count * 99 / 100],
               sample.values[sample.count - 1]);
    }
    free(sample.values);
}

static KlondikeAdvice ask(const KlondikeGame *game, Sample *milliseconds) {
    clock_t start = clock();
    KlondikeAdvice advice = klondike_advise(&adviser, solver, game, NULL);
    milliseconds->values[milliseconds->count++] =
        1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    return advice;
}

// Sets `hints` to the steps that were taken. Returns false if they go in a circle.
static bool follow_hints(KlondikeGame *game, KlondikeLine *hints, Sample *milliseconds) {
    uint64_t series[KLONDIKE_MAX_STEPS];
    hints->count = 0;
    while (hints->count < KLONDIKE_MAX_STEPS && !comes_again(game, series, hints->count)) {
        if (cards_home(game) == KLONDIKE_CARDS) {
            return true;
        }
        KlondikeAdvice advice = ask(game, milliseconds);
        if (!advice.has_step || !klondike_play(game, advice.step)) {
            return true;
        }
        hints->steps[hints->count++] = advice.step;
    }
    return false;
}

// Here a Pointless counts the games that have such a move.
static void tally_pointless(const KlondikeGame *start, const KlondikeLine *hints,
                            Pointless *games) {
    Pointless moves = count_pointless(start, hints);
    games->repeats += moves.repeats > 0;
    games->repeats_after_turn += moves.repeats_after_turn > 0;
    games->detours += moves.detours > 0;
    games->fetches += moves.fetches > 0;
}

static void print_pointless(Pointless games) {
    printf("  games with a repeat: %d, one after a turn: %d, a detour: %d, a fetch: %d\n",
           games.repeats, games.repeats_after_turn, games.detours, games.fetches);
}

static void measure_games(int rules, int deals) {
    Sample answers = sample_for(deals * KLONDIKE_MAX_STEPS);
    Sample first_answers = sample_for(deals);
    Sample lengths = sample_for(deals);
    uint32_t random = 1;
    int circles = 0;
    Pointless pointless = {0};
    for (int i = 0; i < deals; i++) {
        const KlondikeGame start = random_listed_game(rules, &random);
        KlondikeGame game = start;
        KlondikeLine hints;
        size_t first = answers.count;
        adviser = (KlondikeAdviser){0};
        circles += !follow_hints(&game, &hints, &answers);
        tally_pointless(&start, &hints, &pointless);
        first_answers.values[first_answers.count++] =
            answers.count > first ? answers.values[first] : 0;
        if (cards_home(&game) == KLONDIKE_CARDS) {
            lengths.values[lengths.count++] = hints.count;
        }
    }
    printf("%s: %zu of %d won, %d circles\n", rule_names[rules], lengths.count, deals, circles);
    print_pointless(pointless);
    print_and_free("steps of a win", lengths);
    print_and_free("ms, every answer", answers);
    print_and_free("ms, first of a game", first_answers);
}

typedef struct {
    int won, lost, undecided; // An answer that comes too late counts as undecided.
    int stuck;                // Those of the lost in which no useful move is left.
    Sample milliseconds;
} Verdicts;

static void ask_afresh(const KlondikeGame *game, Verdicts *verdicts) {
    adviser = (KlondikeAdviser){0};
    Sample *times = &verdicts->milliseconds;
    KlondikeAdvice advice = ask(game, times);
    bool is_in_time = times->values[times->count - 1] <= MOST_MILLISECONDS;
    if (is_in_time && advice.outlook == KLONDIKE_CAN_BE_WON) {
        verdicts->won++;
    } else if (is_in_time && advice.is_proven_lost) {
        verdicts->lost++;
        verdicts->stuck += advice.outlook == KLONDIKE_NO_MOVE_LEFT;
    } else {
        verdicts->undecided++;
    }
}

static void print_verdicts(const char *name, Verdicts verdicts) {
    printf("  %s: %d can be won, %d proven lost (%d with no move left), %d undecided\n", name,
           verdicts.won, verdicts.lost, verdicts.stuck, verdicts.undecided);
    print_and_free("ms, those answers", verdicts.milliseconds);
}

static void measure_after_random_play(int rules, int deals) {
    Verdicts verdicts = {.milliseconds = sample_for(deals)};
    Sample later_answers = sample_for(KLONDIKE_MAX_STEPS);
    Pointless pointless = {0};
    uint32_t random = 2;
    for (int i = 0; i < deals; i++) {
        KlondikeGame start = random_listed_game(rules, &random);
        play_at_random(&start, RANDOM_STEPS, &random);
        ask_afresh(&start, &verdicts);
        KlondikeGame game = start;
        KlondikeLine hints;
        later_answers.count = 0;
        follow_hints(&game, &hints, &later_answers);
        tally_pointless(&start, &hints, &pointless);
    }
    free(later_answers.values);
    print_verdicts("after random steps", verdicts);
    print_pointless(pointless);
}

static void measure_first_deals(int rules, int deals) {
    Verdicts verdicts = {.milliseconds = sample_for(deals)};
    for (int deal = 0; deal < deals; deal++) {
        KlondikeGame game = dealt_game(rules, (unsigned)deal);
        ask_afresh(&game, &verdicts);
    }
    print_verdicts("first deals", verdicts);
}

int main(int argc, char **argv) {
    char *end = "";
    long deals = argc == 2 ? strtol(argv[1], &end, 10) : USUAL_DEALS;
    if (argc > 2 || *end || deals < 1 || deals > KLONDIKE_DEALS) {
        fputs("usage: sol-hint-bench [DEALS], from 1 to 32768\n", stderr);
        return 2;
    }
    size_t size = klondike_solver_size(KLONDIKE_ADVICE_BUDGET);
    solver = klondike_solver_in(allocate(size), KLONDIKE_ADVICE_BUDGET);
    printf("memory: %.1f MB at most\n", (double)(size + sizeof adviser) / 1e6);
    for (int rules = 0; rules < KLONDIKE_RULE_SETS; rules++) {
        measure_games(rules, (int)deals);
        measure_after_random_play(rules, (int)deals);
        measure_first_deals(rules, (int)deals);
    }
    free(solver);
    return 0;
}
