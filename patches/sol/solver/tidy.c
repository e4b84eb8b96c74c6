// Looks at each two moves in a row of which the second starts on the pile where the first ended.
#include "patches/sol/solver/tidy.h"

static void remove_step(KlondikeLine *line, int index) {
    line->count--;
    for (int i = index; i < line->count; i++) {
        line->steps[i] = line->steps[i + 1];
    }
}

// The same cards move twice, so they can go straight to their second place, or stay where they are.
static void join_moves(KlondikeLine *line, int index) {
    KlondikeStep *first = &line->steps[index];
    first->to = first[1].to;
    remove_step(line, index + 1);
    if (first->to == first->from) {
        remove_step(line, index);
    }
}

// A run moves and then its upper part moves on, so that part can go first.
static void move_upper_part_first(KlondikeStep steps[2]) {
    KlondikeStep run = steps[0];
    KlondikeStep part = steps[1];
    steps[0] = (KlondikeStep){KLONDIKE_MOVE, run.from, part.to, part.count};
    steps[1] = (KlondikeStep){KLONDIKE_MOVE, run.from, run.to, run.count - part.count};
}

// Cards are added to a run that then moves, so the run can go first. If that uncovers a card, it is
// still turned at once.
static void move_run_first(KlondikeLine *line, int index) {
    KlondikeStep *steps = &line->steps[index];
    KlondikeStep added = steps[0];
    KlondikeStep run = steps[1];
    added.to = run.to;
    run.count -= added.count;
    *steps++ = run;
    if (index + 2 < line->count && steps[1].action == KLONDIKE_TURN && steps[1].from == run.from) {
        steps[0] = steps[1];
        steps++;
    }
    *steps = added;
}

static bool rewrite_pair(KlondikeLine *line, int index) {
    KlondikeStep first = line->steps[index];
    KlondikeStep second = line->steps[index + 1];
    if (first.action != KLONDIKE_MOVE || second.action != KLONDIKE_MOVE ||
        second.from != first.to) {
        return false;
    }
    if (second.count == first.count) {
        join_moves(line, index);
    } else if (second.count < first.count) {
        move_upper_part_first(&line->steps[index]);
    } else if (second.to != first.from) {
        move_run_first(line, index);
    } else {
        return false;
    }
    return true;
}

// Every rewrite lessens the number of cards that are carried, so this comes to an end.
void klondike_tidy(KlondikeLine *line) {
    int index = 0;
    while (index + 1 < line->count) {
        index = rewrite_pair(line, index) ? 0 : index + 1;
    }
}
