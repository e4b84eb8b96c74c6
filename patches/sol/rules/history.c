// A Standard score stops at 0; Vegas has no floor, and no penalties.
#include "patches/sol/rules/history.h"

enum { PENALTY = 2 };

void history_start(History *history, const Snapshot *cards, int score) {
    history->count = 1;
    history->current = history->penalties = history->original_could_undo = 0;
    history->moments[0] = (Moment){*cards, score, false};
}

void history_note_score(History *history, int score) {
    history->moments[history->current].standing = score + history->penalties;
}

void history_note_penalty(History *history) {
    history->penalties += PENALTY;
}

static void forget_oldest(History *history) {
    for (int i = 0; i < history->current; i++) {
        history->moments[i] = history->moments[i + 1];
    }
    history->current--;
}

void history_note_move(History *history, const Snapshot *cards, int score, bool turned_card,
                       bool follows) {
    if (follows) {
        turned_card = turned_card || history->moments[history->current].turned_card;
    } else {
        if (history->current == LONGEST_HISTORY - 1) {
            forget_oldest(history);
        }
        history->current++;
    }
    history->count = history->current + 1;
    history->moments[history->current] = (Moment){*cards, score + history->penalties, turned_card};
    history->original_could_undo = !turned_card;
}

static int current_score(const History *history, bool is_standard) {
    int score = history->moments[history->current].standing - history->penalties;
    return is_standard && score < 0 ? 0 : score;
}

int history_undo(History *history, bool is_standard) {
    if (is_standard) {
        history_note_penalty(history);
    }
    history->current--;
    history->original_could_undo = false;
    return current_score(history, is_standard);
}

int history_redo(History *history, bool is_standard) {
    history->current++;
    history->original_could_undo = !history->moments[history->current].turned_card;
    return current_score(history, is_standard);
}

void history_copy(History *to, const History *from) {
    to->count = from->count;
    to->current = from->current;
    to->penalties = from->penalties;
    to->original_could_undo = from->original_could_undo;
    for (int i = 0; i < from->count; i++) {
        to->moments[i] = from->moments[i];
    }
}
