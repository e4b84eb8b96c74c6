// Plays Minesweeper by exhaustive search over the mine layouts that fit the visible numbers.
#include "tests/oracle/mines_oracle.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = MINES_MAX_WIDTH * MINES_MAX_HEIGHT, MAX_STEPS = 200000000 };

// What a cell shows, other than a number from 0 to 8.
enum { COVERED = -1, FLAGGED = -2 };

// Cells are numbered in reading order.
struct neighbours {
    int count;
    int cell[8];
};

// All that a player knows. The search is given this and never the board.
struct view {
    int cells;
    int mines_left;
    int shown[MAX_CELLS];
    struct neighbours around[MAX_CELLS];
};

struct game {
    const struct mines_board *board;
    struct view view;
    int safe_left;
};

// For each cell, what it was in the layouts listed so far.
enum { SEEN_SAFE = 1, SEEN_MINE = 2 };
struct findings {
    unsigned char seen[MAX_CELLS];
};

// A set of mine totals.
struct totals {
    bool has[MAX_CELLS + 1];
};

// Some numbers, the covered cells beside them, and the state of a search over those cells.
struct group {
    int size;
    int cell[MAX_CELLS];
    bool member[MAX_CELLS]; // by cell: one of the group's numbers or covered cells
    int wanted[MAX_CELLS];  // by number: mines it still lacks
    int room[MAX_CELLS];    // by number: neighbours not yet tried
};

struct search {
    const struct view *view;
    long steps_left;
    struct group group;
    const struct totals *allowed; // Layouts with another total are ignored; NULL allows all.
    struct totals found;
    struct findings findings;
};

static struct neighbours neighbours_of(const struct mines_board *board, int cell) {
    struct neighbours result = {0};
    for (int y = cell / board->width - 1; y <= cell / board->width + 1; y++) {
        for (int x = cell % board->width - 1; x <= cell % board->width + 1; x++) {
            bool inside = x >= 0 && x < board->width && y >= 0 && y < board->height;
            if (inside && y * board->width + x != cell) {
                result.cell[result.count++] = y * board->width + x;
            }
        }
    }
    return result;
}

static int count_around(const struct view *view, int cell, int shown) {
    int count = 0;
    for (int i = 0; i < view->around[cell].count; i++) {
        count += view->shown[view->around[cell].cell[i]] == shown;
    }
    return count;
}

static bool is_live_number(const struct view *view, int cell) {
    return view->shown[cell] >= 0 && count_around(view, cell, COVERED) > 0;
}

// The referee: the only code that looks at the mines.

static bool has_mine(const struct game *game, int cell) {
    return game->board->mine[cell / game->board->width][cell % game->board->width];
}

static int number_at(const struct game *game, int cell) {
    int number = 0;
    for (int i = 0; i < game->view.around[cell].count; i++) {
        number += has_mine(game, game->view.around[cell].cell[i]);
    }
    return number;
}

static void start_game(struct game *game, const struct mines_board *board) {
    game->board = board;
    game->view.cells = board->width * board->height;
    game->view.mines_left = 0;
    for (int cell = 0; cell < game->view.cells; cell++) {
        game->view.shown[cell] = COVERED;
        game->view.around[cell] = neighbours_of(board, cell);
        game->view.mines_left += has_mine(game, cell);
    }
    game->safe_left = game->view.cells - game->view.mines_left;
}

static void open_cell(struct game *game, int cell) {
    if (game->view.shown[cell] != COVERED) {
        return;
    }
    game->view.shown[cell] = number_at(game, cell);
    game->safe_left--;
    for (int i = 0; game->view.shown[cell] == 0 && i < game->view.around[cell].count; i++) {
        open_cell(game, game->view.around[cell].cell[i]);
    }
}

// Opens or flags the cell if it was the same in every layout. Returns whether it was.
static bool play(struct game *game, int cell, int seen) {
    if (seen != SEEN_SAFE && seen != SEEN_MINE) {
        return false;
    }
    if (has_mine(game, cell) != (seen == SEEN_MINE)) {
        abort(); // The true layout is among those listed, so the search itself is wrong.
    }
    if (seen == SEEN_SAFE) {
        open_cell(game, cell);
    } else {
        game->view.shown[cell] = FLAGGED;
        game->view.mines_left--;
    }
    return true;
}

// The search.

static void add_number(struct group *group, const struct view *view, int number) {
    group->member[number] = true;
    group->wanted[number] = view->shown[number] - count_around(view, number, FLAGGED);
    group->room[number] = count_around(view, number, COVERED);
    for (int i = 0; i < view->around[number].count; i++) {
        int cell = view->around[number].cell[i];
        if (view->shown[cell] == COVERED && !group->member[cell]) {
            group->member[cell] = true;
            group->cell[group->size++] = cell;
        }
    }
}

// Gathers `seed` and the numbers linked to it through at most `reach` shared covered cells.
static void gather(struct group *group, const struct view *view, int seed, int reach) {
    group->size = 0;
    memset(group->member, 0, sizeof group->member);
    add_number(group, view, seed);
    for (int next = 0; reach > 0 && next < group->size; reach--) {
        for (int end = group->size; next < end; next++) {
            const struct neighbours *around = &view->around[group->cell[next]];
            for (int i = 0; i < around->count; i++) {
                if (view->shown[around->cell[i]] >= 0 && !group->member[around->cell[i]]) {
                    add_number(group, view, around->cell[i]);
                }
            }
        }
    }
}

// Makes (step 1) or takes back (step -1) a choice. Returns whether the numbers can still be met.
static bool choose(struct search *search, int cell, int mine, int step) {
    struct group *group = &search->group;
    bool possible = true;
    for (int i = 0; i < search->view->around[cell].count; i++) {
        int number = search->view->around[cell].cell[i];
        if (group->member[number] && search->view->shown[number] >= 0) {
            group->room[number] -= step;
            group->wanted[number] -= step * mine;
            possible &= group->wanted[number] >= 0 && group->wanted[number] <= group->room[number];
        }
    }
    return possible;
}

// Lists the layouts of the group's cells from `index` on. Returns whether there is one.
static bool list_layouts(struct search *search, int index, int mines) {
    if (index == search->group.size) {
        search->found.has[mines] = true;
        return !search->allowed || search->allowed->has[mines];
    }
    int cell = search->group.cell[index];
    bool any = false;
    for (int mine = 0; mine <= 1 && search->steps_left-- > 0; mine++) {
        if (choose(search, cell, mine, 1) && list_layouts(search, index + 1, mines + mine)) {
            search->findings.seen[cell] |= mine ? SEEN_MINE : SEEN_SAFE;
            any = true;
        }
        choose(search, cell, mine, -1);
    }
    return any;
}

static void search_around(struct search *search, int seed, int reach,
                          const struct totals *allowed) {
    gather(&search->group, search->view, seed, reach);
    search->allowed = allowed;
    memset(&search->found, 0, sizeof search->found);
    memset(&search->findings, 0, sizeof search->findings);
    list_layouts(search, 0, 0);
}

// Plays what the last search settled, unless it was cut short. Returns whether there was any.
static bool play_group(struct game *game, const struct search *search) {
    bool progress = false;
    for (int i = 0; search->steps_left > 0 && i < search->group.size; i++) {
        int cell = search->group.cell[i];
        progress |= play(game, cell, search->findings.seen[cell]);
    }
    return progress;
}

// Leaving numbers out can only add layouts, so what a small group settles is settled.
static bool play_locally(struct game *game, struct search *search, int reach) {
    bool progress = false;
    for (int cell = 0; cell < game->view.cells; cell++) {
        if (is_live_number(&game->view, cell)) {
            search_around(search, cell, reach, NULL);
            progress |= play_group(game, search);
        }
    }
    return progress;
}

// The covered cells split into groups that share no number, and loose cells that touch none.
// Only the mine count ties these together.
struct partition {
    int groups;
    int seed[MAX_CELLS];
    struct totals totals[MAX_CELLS];
    bool grouped[MAX_CELLS];
    int loose;
};

static void split(struct partition *parts, struct search *search) {
    const struct view *view = search->view;
    for (int seed = 0; seed < view->cells; seed++) {
        if (!parts->grouped[seed] && is_live_number(view, seed)) {
            search_around(search, seed, MAX_CELLS, NULL);
            parts->seed[parts->groups] = seed;
            parts->totals[parts->groups++] = search->found;
            for (int cell = 0; cell < view->cells; cell++) {
                parts->grouped[cell] |= search->group.member[cell];
            }
        }
    }
    for (int cell = 0; cell < view->cells; cell++) {
        parts->loose += view->shown[cell] == COVERED && !parts->grouped[cell];
    }
}

// Every a - b that is not negative, for a in `from` and b in `taken`.
static struct totals subtract(const struct totals *from, const struct totals *taken) {
    struct totals result = {0};
    for (int b = 0; b <= MAX_CELLS; b++) {
        for (int a = b; taken->has[b] && a <= MAX_CELLS; a++) {
            result.has[a - b] |= from->has[a];
        }
    }
    return result;
}

// The mines that can remain once every group but `skipped` has taken its share.
static struct totals left_by_groups(const struct partition *parts, int mines, int skipped) {
    struct totals left = {0};
    left.has[mines] = true;
    for (int i = 0; i < parts->groups; i++) {
        if (i != skipped) {
            left = subtract(&left, &parts->totals[i]);
        }
    }
    return left;
}

static bool play_loose_cells(struct game *game, const struct partition *parts) {
    struct totals left = left_by_groups(parts, game->view.mines_left, -1);
    int seen = 0;
    for (int mines = 0; mines <= parts->loose; mines++) {
        if (left.has[mines]) {
            seen |= (mines > 0 ? SEEN_MINE : 0) | (mines < parts->loose ? SEEN_SAFE : 0);
        }
    }
    bool progress = false;
    for (int cell = 0; cell < game->view.cells; cell++) {
        if (game->view.shown[cell] == COVERED && !parts->grouped[cell]) {
            progress |= play(game, cell, seen);
        }
    }
    return progress;
}

static bool play_a_group(struct game *game, struct search *search, const struct partition *parts) {
    struct totals loose = {0};
    for (int mines = 0; mines <= parts->loose; mines++) {
        loose.has[mines] = true;
    }
    bool progress = false;
    for (int i = 0; i < parts->groups && !progress; i++) {
        struct totals left = left_by_groups(parts, game->view.mines_left, i);
        struct totals allowed = subtract(&left, &loose);
        search_around(search, parts->seed[i], MAX_CELLS, &allowed);
        search->allowed = NULL;
        progress = play_group(game, search);
    }
    return progress;
}

// Uses every number and the mine count: if this settles nothing, nothing can be deduced.
static bool play_globally(struct game *game, struct search *search) {
    struct partition *parts = calloc(1, sizeof *parts);
    if (!parts) {
        abort();
    }
    split(parts, search);
    bool progress = search->steps_left > 0 &&
                    (play_loose_cells(game, parts) || play_a_group(game, search, parts));
    free(parts);
    return progress;
}

enum mines_verdict mines_judge(const struct mines_board *board, int x, int y) {
    if (board->mine[y][x]) {
        return MINES_NEEDS_GUESS;
    }
    struct game game = {0};
    struct search search = {.view = &game.view, .steps_left = MAX_STEPS};
    start_game(&game, board);
    open_cell(&game, y * board->width + x);
    while (game.safe_left > 0) {
        if (!play_locally(&game, &search, 0) && !play_locally(&game, &search, 1) &&
            !play_locally(&game, &search, 3) && !play_globally(&game, &search)) {
            return search.steps_left > 0 ? MINES_NEEDS_GUESS : MINES_UNDECIDED;
        }
    }
    return MINES_DEDUCIBLE;
}

int mines_3bv(const struct mines_board *board) {
    struct game game = {0};
    start_game(&game, board);
    int openings = 0;
    for (int cell = 0; cell < game.view.cells; cell++) {
        if (game.view.shown[cell] == COVERED && !has_mine(&game, cell) &&
            number_at(&game, cell) == 0) {
            open_cell(&game, cell);
            openings++;
        }
    }
    return openings + game.safe_left;
}
