// Plays a recording, and asks the odds about each cell before it is opened.
#include "patches/winmine/moves/judge.h"

#include "patches/winmine/odds/odds.h"

_Static_assert((int)ODDS_ROW == (int)GRID_ROW, "both number their cells alike");

static struct position position;
static struct odds_view view;
static struct odds odds;

static void find_odds(void) {
    odds_cover(&view, position.width, position.height, position.mines);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (position.cells[cell] & TILE_OPENED) {
            view.cell[cell] = position.cells[cell] & TILE_PICTURE;
        } else if (position.refused[cell]) {
            view.cell[cell] = ODDS_KNOWN_MINE;
        }
    }
    odds_find(&view, &odds);
}

static int highest_risk(const int *targets, int count) {
    int highest = 0;
    for (int i = 0; i < count; i++) {
        if (odds_risk(&odds, targets[i]) > highest) {
            highest = odds_risk(&odds, targets[i]);
        }
    }
    return highest;
}

static struct judgement judge_targets(const int *targets, int count, int clicked) {
    // A cell that was once proven safe stays so, which spares most moves the counting.
    if (highest_risk(targets, count) > 0) {
        find_odds();
    }
    struct judgement judgement = {highest_risk(targets, count), 0, PROVEN_SAFE, odds.is_exact};
    if (judgement.risk == 0) {
        return judgement;
    }
    judgement.missed = (uint16_t)odds_nearest_safe(&view, &odds, clicked);
    if (judgement.risk == ODDS_CERTAIN) {
        judgement.verdict = PROVEN_MINE;
    } else {
        judgement.verdict = judgement.missed ? NEEDLESS_GUESS : FORCED_GUESS;
    }
    return judgement;
}

void judge_moves(const struct recording *recording, struct judgement *judgements) {
    position_begin(&position, &recording->field);
    find_odds();
    for (int i = 0; i < recording->count; i++) {
        struct move move = recording->moves[i];
        int targets[MOST_TARGETS];
        int count = position_targets(&position, move, targets);
        judgements[i] = (struct judgement){0};
        if (count && position.outcome == STILL_IN_PLAY && position_opened(&position) > 0) {
            judgements[i] = judge_targets(targets, count, move.cell);
        }
        position_play(&position, move);
    }
}
