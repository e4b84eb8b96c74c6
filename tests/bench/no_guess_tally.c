// Measures boards and prints the figures.
#include "tests/bench/no_guess_tally.h"

#include <stdio.h>

static int larger(int a, int b) {
    return a > b ? a : b;
}

static bool is_far(const struct dealt_board *dealt, int x, int y) {
    int corner_x = larger(dealt->x, dealt->board.width - 1 - dealt->x);
    int corner_y = larger(dealt->y, dealt->board.height - 1 - dealt->y);
    int dx = x - dealt->x, dy = y - dealt->y;
    return 16 * (dx * dx + dy * dy) > 9 * (corner_x * corner_x + corner_y * corner_y);
}

static void count(struct region_count *region, const struct mines_board *board, int x, int y) {
    if (x >= 0 && x < board->width && y >= 0 && y < board->height) {
        region->cells++;
        region->mines += board->mine[y][x];
    }
}

static void add_cell(struct tally *tally, const struct dealt_board *dealt, int x, int y) {
    const struct mines_board *board = &dealt->board;
    if (x == 0 || y == 0 || x == board->width - 1 || y == board->height - 1) {
        count(&tally->edge, board, x, y);
    }
    if (is_far(dealt, x, y)) {
        count(&tally->far_side, board, x, y);
    }
    for (int step = -1; step <= 1 && board->mine[y][x]; step += 2) {
        count(&tally->beside_mine, board, x + step, y);
        count(&tally->beside_mine, board, x, y + step);
    }
}

void tally_add(struct tally *tally, const struct dealt_board *dealt) {
    tally->boards++;
    tally->total_3bv += mines_3bv(&dealt->board);
    for (int y = 0; y < dealt->board.height; y++) {
        for (int x = 0; x < dealt->board.width; x++) {
            add_cell(tally, dealt, x, y);
        }
    }
}

static double percent(struct region_count region) {
    return 100.0 * region.mines / region.cells;
}

// A figure of 0 was not measured.
static void print_figure(double figure, int decimals) {
    if (figure > 0) {
        printf(" %.*f |", decimals, figure);
    } else {
        printf(" - |");
    }
}

void tally_print_head(void) {
    puts("| Board | Generator | Boards | Confirmed | Mean ms | Slowest ms | 3BV | Edge % | Far % |"
         " Beside % |\n|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
}

void tally_print(const struct tally *tally, struct board_size size, const char *generator) {
    printf("| %dx%d, %d | %s | %d |", size.width, size.height, size.mines, generator,
           tally->boards);
    print_figure(tally->confirmed, 0);
    print_figure(tally->total_ms / tally->boards, 2);
    print_figure(tally->slowest_ms, 2);
    printf(" %.1f | %.1f | %.1f | %.1f |\n", (double)tally->total_3bv / tally->boards,
           percent(tally->edge), percent(tally->far_side), percent(tally->beside_mine));
}
