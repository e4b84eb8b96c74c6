// mines-oracle X Y: says whether the board on standard input can be finished without a guess.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/oracle/mines_oracle.h"

enum { EXIT_DEDUCIBLE, EXIT_NEEDS_GUESS, EXIT_BAD_INPUT, EXIT_UNDECIDED };

static const char usage[] =
    "usage: mines-oracle X Y < BOARD\n"
    "BOARD is up to 25 equal rows of up to 30 cells, * for a mine and . for none.\n"
    "X Y is the first click, from 0.\n"
    "Exit status: 0 deducible, 1 needs a guess, 2 bad input, 3 too large a search.\n";

static bool add_row(struct mines_board *board, const char *row) {
    int width = (int)strcspn(row, "\r\n");
    if (width == 0 || width > MINES_MAX_WIDTH || (int)strspn(row, "*.") != width ||
        board->height == MINES_MAX_HEIGHT || (board->height > 0 && width != board->width)) {
        return false;
    }
    for (int x = 0; x < width; x++) {
        board->mine[board->height][x] = row[x] == '*';
    }
    board->width = width;
    board->height++;
    return true;
}

static bool read_board(struct mines_board *board) {
    char row[2 * MINES_MAX_WIDTH];
    while (fgets(row, sizeof row, stdin)) {
        if (!add_row(board, row)) {
            return false;
        }
    }
    return !ferror(stdin);
}

static bool read_coordinate(const char *text, int limit, int *coordinate) {
    char *end;
    long value = strtol(text, &end, 10);
    *coordinate = (int)value;
    return end != text && *end == '\0' && value >= 0 && value < limit;
}

int main(int argc, char **argv) {
    struct mines_board board = {0};
    int x, y;
    if (argc != 3 || !read_board(&board) || !read_coordinate(argv[1], board.width, &x) ||
        !read_coordinate(argv[2], board.height, &y)) {
        fputs(usage, stderr);
        return EXIT_BAD_INPUT;
    }
    switch (mines_judge(&board, x, y)) {
    case MINES_DEDUCIBLE:
        puts("deducible");
        return EXIT_DEDUCIBLE;
    case MINES_NEEDS_GUESS:
        puts("needs a guess");
        return EXIT_NEEDS_GUESS;
    default:
        puts("undecided");
        return EXIT_UNDECIDED;
    }
}
