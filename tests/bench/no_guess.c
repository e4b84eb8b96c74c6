// Benchmarks the guess-free dealer beside sgt-mines, then over the sizes the game's dialog allows.
//
// usage: no-guess-bench SGT_MINES
// Fails if the oracle does not confirm one of our boards, or if sgt-mines cannot be run.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "patches/winmine/deal/deal.h"
#include "tests/bench/no_guess_tally.h"
#include "tests/bench/no_guess_tatham.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { BOARDS = 1000, SWEEP_CLICKS = 9 };

// The dialog's limits clamp the first and the last.
static const int sweep_percents[] = {0, 20, 30, 40, 45, 50, 55, 60, 70, 100};

struct bench {
    struct deal_workspace workspace;
    struct deal_random random;
    bool failed;
};

static struct deal_field field_of(struct board_size size) {
    return (struct deal_field){.width = size.width, .height = size.height, .mines = size.mines};
}

static struct dealt_board dealt_from(const struct deal_field *field, int x, int y) {
    struct dealt_board dealt = {{.width = field->width, .height = field->height}, x, y};
    for (int row = 0; row < field->height; row++) {
        for (int column = 0; column < field->width; column++) {
            dealt.board.mine[row][column] = field->mine[row][column];
        }
    }
    return dealt;
}

static void deal_ours(struct bench *bench, struct board_size size, int x, int y,
                      struct tally *tally) {
    struct deal_field field = field_of(size);
    clock_t start = clock();
    bool proven = deal_no_guess(&bench->workspace, &field, x, y, &bench->random);
    double ms = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
    tally->total_ms += ms;
    tally->slowest_ms = ms > tally->slowest_ms ? ms : tally->slowest_ms;

    struct dealt_board dealt = dealt_from(&field, x, y);
    tally_add(tally, &dealt);
    if (proven && mines_judge(&dealt.board, x, y) == MINES_DEDUCIBLE) {
        tally->confirmed++;
    } else if (proven) {
        fprintf(stderr, "the oracle disputes a %dx%d board with %d mines\n", size.width,
                size.height, size.mines);
        bench->failed = true;
    }
}

static void deal_plain(struct bench *bench, struct board_size size, int x, int y,
                       struct tally *tally) {
    struct deal_field field = field_of(size);
    deal_opening(&field, x, y, &bench->random);
    struct dealt_board dealt = dealt_from(&field, x, y);
    tally_add(tally, &dealt);
}

static void compare(struct bench *bench, const char *sgt_mines, struct board_size size,
                    int tatham_boards) {
    struct tally ours = {0}, tatham = {0}, plain = {0};
    for (int i = 0; i < BOARDS; i++) {
        // sgt-mines, too, clicks anywhere.
        int x = deal_random_below(&bench->random, size.width);
        int y = deal_random_below(&bench->random, size.height);
        deal_ours(bench, size, x, y, &ours);
        deal_plain(bench, size, x, y, &plain);
    }
    bench->failed |= ours.confirmed != BOARDS;
    tally_print(&ours, size, "no-guess");
    if (tatham_generate(sgt_mines, size, tatham_boards, &tatham)) {
        tally_print(&tatham, size, "sgt-mines");
    } else {
        fprintf(stderr, "no boards from %s; it comes with the package sgt-puzzles\n", sgt_mines);
        bench->failed = true;
    }
    tally_print(&plain, size, "plain random");
}

static int mines_for(int width, int height, int percent) {
    int mines = width * height * percent / 100;
    int most = (width - 1) * (height - 1);
    return mines < 10 ? 10 : mines > most ? most : mines;
}

// Clicks the corners, the middles of the edges and the centre, at each density.
static void sweep_size(struct bench *bench, int width, int height) {
    struct tally tally = {0};
    printf("| %dx%d |", width, height);
    for (int i = 0; i < COUNT_OF(sweep_percents); i++) {
        struct board_size size = {width, height, mines_for(width, height, sweep_percents[i])};
        tally.confirmed = 0;
        for (int click = 0; click < SWEEP_CLICKS; click++) {
            deal_ours(bench, size, click % 3 * (width - 1) / 2, click / 3 * (height - 1) / 2,
                      &tally);
        }
        printf(" %d |", tally.confirmed);
    }
    printf(" %.0f |\n", tally.slowest_ms);
}

static void sweep(struct bench *bench) {
    static const int sizes[][2] = {{8, 8}, {9, 9}, {9, 24}, {16, 16}, {30, 9}, {30, 16}, {30, 24}};
    printf("\nGuess-free boards out of %d, by density:\n\n| Size | 10 mines |", SWEEP_CLICKS);
    for (int i = 1; i < COUNT_OF(sweep_percents) - 1; i++) {
        printf(" %d%% |", sweep_percents[i]);
    }
    printf(" Most | Slowest ms |\n|---|");
    for (int i = 0; i <= COUNT_OF(sweep_percents); i++) {
        printf("--:|");
    }
    printf("\n");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        sweep_size(bench, sizes[i][0], sizes[i][1]);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: no-guess-bench SGT_MINES\n", stderr);
        return EXIT_FAILURE;
    }
    static struct bench bench;
    deal_random_stir(&bench.random, 1);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    tally_print_head();
    // Fewer of the slower boards from sgt-mines keep the whole run to about a minute.
    compare(&bench, argv[1], (struct board_size){30, 16, 99}, 500);
    compare(&bench, argv[1], (struct board_size){30, 24, 180}, 300);
    compare(&bench, argv[1], (struct board_size){30, 24, 250}, 100);
    sweep(&bench);
    return bench.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
