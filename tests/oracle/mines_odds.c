// Counts layouts by plain backtracking, a group at a time.
#include "tests/oracle/mines_odds.h"

#include <string.h>

enum { MOST_STEPS = 2000000, MOST_GROUPS = 64, LARGEST_GROUP = 200, TOTALS = 30 * 25 + 1 };

struct group {
    int size, cell[LARGEST_GROUP];
    double layouts[LARGEST_GROUP + 1]; // by their total of mines
};

static const struct odds_view *view;
static struct group groups[MOST_GROUPS];
static int group_count, loose_count, steps_left;
static bool is_grouped[ODDS_CELLS], has_mine[ODDS_CELLS], is_tried[ODDS_CELLS];
static double mined[ODDS_CELLS][LARGEST_GROUP + 1]; // the layouts that have a mine in the cell

// Of the 3 x 3 block around `cell`.
static int block(int cell, int index) {
    return cell + (index / 3 - 1) * ODDS_ROW + index % 3 - 1;
}

static bool shows_number(int cell) {
    return view->cell[cell] < ODDS_COVERED;
}

static bool join_cells_around(struct group *group, int number) {
    for (int i = 0; i < 9; i++) {
        int cell = block(number, i);
        if (view->cell[cell] == ODDS_COVERED && !is_grouped[cell]) {
            if (group->size == LARGEST_GROUP) {
                return false;
            }
            is_grouped[cell] = true;
            group->cell[group->size++] = cell;
        }
    }
    return true;
}

static bool gather(struct group *group, int number) {
    *group = (struct group){0};
    bool fits = join_cells_around(group, number);
    for (int next = 0; next < group->size; next++) {
        for (int i = 0; i < 9; i++) {
            int other = block(group->cell[next], i);
            fits = fits && (!shows_number(other) || join_cells_around(group, other));
        }
    }
    return fits;
}

static bool can_be_met(int number) {
    int laid = 0, untried = 0;
    for (int i = 0; i < 9; i++) {
        int cell = block(number, i);
        laid += has_mine[cell];
        untried += view->cell[cell] == ODDS_COVERED && !is_tried[cell];
    }
    return laid <= view->cell[number] && view->cell[number] <= laid + untried;
}

static void list_layouts(struct group *group, int index, int total) {
    if (index == group->size) {
        group->layouts[total]++;
        for (int i = 0; i < group->size; i++) {
            mined[group->cell[i]][total] += has_mine[group->cell[i]];
        }
        return;
    }
    int cell = group->cell[index];
    is_tried[cell] = true;
    for (int mine = 0; mine <= 1 && steps_left-- > 0; mine++) {
        has_mine[cell] = mine;
        bool fits = true;
        for (int i = 0; fits && i < 9; i++) {
            fits = !shows_number(block(cell, i)) || can_be_met(block(cell, i));
        }
        if (fits) {
            list_layouts(group, index + 1, total + mine);
        }
    }
    is_tried[cell] = has_mine[cell] = false;
}

// Multiplies the ways to lay each total of mines by those of another part of the board.
static void join(double ways[TOTALS], const double *other, int most) {
    for (int total = view->mines; total >= 0; total--) {
        double sum = 0;
        for (int taken = 0; taken <= most && taken <= total; taken++) {
            sum += other[taken] * ways[total - taken];
        }
        ways[total] = sum;
    }
}

// The ways to lay each total in `loose` cells beside no number, and all groups but `skipped`.
static void count_the_rest(double ways[TOTALS], int loose, int skipped) {
    memset(ways, 0, TOTALS * sizeof *ways);
    ways[0] = 1;
    while (loose-- > 0) {
        join(ways, (const double[]){1, 1}, 1);
    }
    for (int i = 0; i < group_count; i++) {
        if (i != skipped) {
            join(ways, groups[i].layouts, groups[i].size);
        }
    }
}

static bool list_groups(void) {
    memset(is_grouped, 0, sizeof is_grouped);
    memset(mined, 0, sizeof mined);
    group_count = loose_count = 0;
    steps_left = MOST_STEPS;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (shows_number(cell)) {
            if (group_count == MOST_GROUPS || !gather(&groups[group_count], cell)) {
                return false;
            }
            list_layouts(&groups[group_count], 0, 0);
            group_count += groups[group_count].size > 0;
        }
    }
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        loose_count += view->cell[cell] == ODDS_COVERED && !is_grouped[cell];
    }
    return steps_left > 0;
}

bool mines_odds(const struct odds_view *seen, double chance[ODDS_CELLS]) {
    view = seen;
    if (!list_groups()) {
        return false;
    }
    double ways[TOTALS];
    count_the_rest(ways, loose_count, -1);
    double all = ways[view->mines];
    count_the_rest(ways, loose_count - 1, -1);
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        bool is_loose = view->cell[cell] == ODDS_COVERED && !is_grouped[cell];
        chance[cell] = is_loose ? ways[view->mines - 1] / all : 0;
    }
    for (int i = 0; i < group_count; i++) {
        count_the_rest(ways, loose_count, i);
        for (const int *cell = groups[i].cell; cell < groups[i].cell + groups[i].size; cell++) {
            for (int total = 0; total <= groups[i].size && total <= view->mines; total++) {
                chance[*cell] += mined[*cell][total] * ways[view->mines - total] / all;
            }
        }
    }
    return true;
}
