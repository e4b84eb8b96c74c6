// A game of Minesweeper on the host, for the tests and the benchmark of the hint.
#ifndef TESTS_ORACLE_MINES_TABLE_H
#define TESTS_ORACLE_MINES_TABLE_H

#include "patches/winmine/deal/deal.h"
#include "patches/winmine/odds/odds.h"

struct mines_table {
    struct odds_view view;
    bool mine[ODDS_CELLS];
    int safe_left;
};

// Starts a game on a field that has been dealt.
void table_lay(struct mines_table *table, const struct deal_field *field);

// Starts a classic game: the mines lie anywhere but in the top left corner, which is then opened.
void table_deal(struct mines_table *table, int width, int height, int mines,
                struct deal_random *random);

// Opens a cell, and the area around it if it is empty. Returns false for a mine.
bool table_open(struct mines_table *table, int cell);

// Opens up to `count` safe cells at random, as no player could. Such positions are the hardest.
void table_scatter(struct mines_table *table, int count, struct deal_random *random);

#endif
