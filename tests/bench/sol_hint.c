// Measures Solitaire's hint: plays winnable deals by hints alone, asking at every step, and then
// asks once after random moves. Times are CPU time. docs/winnable.md has the figures.
//
// usage: bench-sol-hint [DEALS]
#include "patches/sol/solver/adviser.h"
#include "tests/unit/klondike_play.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { USUAL_DEALS = 1000, MOST_DEALS = 100000, RANDOM_STEPS = 20 };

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
        fputs("bench-sol-hint: out of memory\n", stderr);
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

// Returns the number of steps, or -1 if they go in a circle.
static int follow_hints(KlondikeGame *game, Sample *milliseconds) {
    uint64_t series[KLONDIKE_MAX_STEPS];
    adviser = (KlondikeAdviser){0};
    for (int steps = 0; steps < KLONDIKE_MAX_STEPS && !comes_again(game, series, steps); steps++) {
        if (cards_home(game) == KLONDIKE_CARDS) {
            return steps;
        }
        KlondikeAdvice advice = ask(game, milliseconds);
        if (!advice.has_step || !klondike_play(game, advice.step)) {
            return steps;
        }
    }
    return -1;
}

static void measure_games(int rules, int deals) {
    Sample answers = sample_for(deals * KLONDIKE_MAX_STEPS);
    Sample first_answers = sample_for(deals);
    Sample lengths = sample_for(deals);
    uint32_t random = 1;
    int circles = 0;
    for (int i = 0; i < deals; i++) {
        KlondikeGame game = random_listed_game(rules, &random);
        size_t first = answers.count;
        int steps = follow_hints(&game, &answers);
        first_answers.values[first_answers.count++] =
            answers.count > first ? answers.values[first] : 0;
        circles += steps < 0;
        if (cards_home(&game) == KLONDIKE_CARDS) {
            lengths.values[lengths.count++] = steps;
        }
    }
    printf("%s: %zu of %d won, %d circles\n", rule_names[rules], lengths.count, deals, circles);
    print_and_free("steps of a win", lengths);
    print_and_free("ms, every answer", answers);
    print_and_free("ms, first of a game", first_answers);
}

static void measure_after_random_play(int rules, int deals) {
    Sample answers = sample_for(deals);
    int outlooks[KLONDIKE_NO_MOVE_LEFT + 1] = {0};
    int with_step = 0;
    uint32_t random = 2;
    for (int i = 0; i < deals; i++) {
        KlondikeGame game = random_listed_game(rules, &random);
        play_at_random(&game, RANDOM_STEPS, &random);
        adviser = (KlondikeAdviser){0};
        KlondikeAdvice advice = ask(&game, &answers);
        outlooks[advice.outlook]++;
        with_step += advice.has_step;
    }
    printf("  after %d random steps: %d can be won, %d no win found, %d no move left; %d have a "
           "hint\n",
           RANDOM_STEPS, outlooks[KLONDIKE_CAN_BE_WON], outlooks[KLONDIKE_NO_WIN_FOUND],
           outlooks[KLONDIKE_NO_MOVE_LEFT], with_step);
    print_and_free("ms, those answers", answers);
}

int main(int argc, char **argv) {
    char *end = "";
    long deals = argc == 2 ? strtol(argv[1], &end, 10) : USUAL_DEALS;
    if (argc > 2 || *end || deals < 1 || deals > MOST_DEALS) {
        fputs("usage: bench-sol-hint [DEALS], from 1 to 100000\n", stderr);
        return 2;
    }
    size_t size = klondike_solver_size(KLONDIKE_ADVICE_BUDGET);
    solver = klondike_solver_in(allocate(size), KLONDIKE_ADVICE_BUDGET);
    printf("memory: %.1f MB at most\n", (double)(size + sizeof adviser) / 1e6);
    for (int rules = 0; rules < KLONDIKE_RULE_SETS; rules++) {
        measure_games(rules, (int)deals);
        measure_after_random_play(rules, (int)deals);
    }
    free(solver);
    return 0;
}
