// Deals and opens cells by the rules of the classic game.
#include "tests/oracle/mines_table.h"

#include "patches/winmine/odds/puzzle.h"

#include <string.h>

enum { CORNER = ODDS_ROW + 1 };

void table_lay(struct mines_table *table, const struct deal_field *field) {
    odds_cover(&table->view, field->width, field->height, field->mines);
    memset(table->mine, 0, sizeof table->mine);
    table->safe_left = field->width * field->height - field->mines;
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < field->width; x++) {
            table->mine[CORNER + y * ODDS_ROW + x] = field->mine[y][x];
        }
    }
}

void table_deal(struct mines_table *table, int width, int height, int mines,
                struct deal_random *random) {
    struct deal_field field = {width, height, mines, {{0}}};
    while (mines > 0) {
        int place = 1 + deal_random_below(random, width * height - 1);
        mines -= !field.mine[place / width][place % width];
        field.mine[place / width][place % width] = 1;
    }
    table_lay(table, &field);
    table_open(table, CORNER);
}

bool table_open(struct mines_table *table, int cell) {
    if (table->mine[cell] || !is_covered(&table->view, cell)) {
        return !table->mine[cell];
    }
    int number = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        number += table->mine[cell + odds_around[i]];
    }
    table->view.cell[cell] = (uint8_t)number;
    table->safe_left--;
    for (int i = 0; number == 0 && i < NEIGHBOURS; i++) {
        table_open(table, cell + odds_around[i]);
    }
    return true;
}

void table_scatter(struct mines_table *table, int count, struct deal_random *random) {
    while (count > 0 && table->safe_left > 1) {
        int cell = deal_random_below(random, ODDS_CELLS);
        count -= is_covered(&table->view, cell) && table_open(table, cell);
    }
}
