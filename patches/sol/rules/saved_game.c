// Stores each position as the cards that lie elsewhere than in the one before.
#include "patches/sol/rules/saved_game.h"

#include "patches/sol/rules/ranges.h"
#include "patches/sol/rules/rule_set.h"
#include "patches/sol/solver/position.h"

enum { FACE_UP = 0x80, LAST_TICK = 32766, MOST_POINTS = 100000000 };
enum { ROOM_FOR_NUMBERS = 16 * 4, ROOM_FOR_MOMENT = 11 + 3 * KLONDIKE_CARDS };

size_t saved_game_room(const SavedGame *saved) {
    return ROOM_FOR_NUMBERS + (size_t)saved->history.count * ROOM_FOR_MOMENT;
}

static uint8_t walk_byte(Walk *walk, int value, int highest) {
    uint8_t byte = (uint8_t)walk_bytes(walk, (uint32_t)value, 1);
    walk_require(walk, byte <= highest);
    return walk->failed ? 0 : byte;
}

static int list_changes(const Snapshot *cards, const Snapshot *before, uint8_t *changes) {
    int count = 0;
    for (int card = 0; card < KLONDIKE_CARDS; card++) {
        Spot now = cards->spots[card];
        Spot was = before->spots[card];
        if (now.pile != was.pile || now.height != was.height || now.face_up != was.face_up) {
            changes[count++] = (uint8_t)card;
        }
    }
    return count;
}

static void walk_spots(Walk *walk, Snapshot *cards, const Snapshot *before) {
    uint8_t changes[KLONDIKE_CARDS] = {0};
    for (int card = 0; walk->in && card < KLONDIKE_CARDS; card++) {
        cards->spots[card] = before->spots[card];
    }
    int count = walk_byte(walk, list_changes(cards, before, changes), KLONDIKE_CARDS);
    for (int i = 0; i < count; i++) {
        Spot *spot = &cards->spots[walk_byte(walk, changes[i], KLONDIKE_CARDS - 1)];
        uint8_t pile = walk_byte(walk, spot->pile, KLONDIKE_PILES - 1);
        uint8_t place = walk_byte(walk, spot->height | (spot->face_up ? FACE_UP : 0), UINT8_MAX);
        *spot = (Spot){pile, (uint8_t)(place & ~FACE_UP), (place & FACE_UP) != 0};
    }
}

static void walk_moment(Walk *walk, Moment *moment, const Snapshot *before) {
    KlondikeLayout layout;
    walk_number(walk, &moment->standing, -MOST_POINTS, MOST_POINTS);
    walk_number(walk, &moment->cards.recycles, 0, MOST_POINTS);
    moment->turned_card = walk_byte(walk, moment->turned_card, true);
    moment->cards.squared = walk_byte(walk, moment->cards.squared, KLONDIKE_TALON_CARDS);
    walk_spots(walk, &moment->cards, before);
    walk_require(walk, snapshot_lay_out(&moment->cards, &layout));
}

static void walk_history(Walk *walk, History *history) {
    Snapshot nowhere;
    for (int card = 0; card < KLONDIKE_CARDS; card++) {
        nowhere.spots[card] = (Spot){.pile = KLONDIKE_PILES};
    }
    walk_number(walk, &history->penalties, 0, MOST_POINTS);
    walk_number(walk, &history->original_could_undo, false, true);
    walk_number(walk, &history->count, 1, LONGEST_HISTORY);
    walk_number(walk, &history->current, 0, history->count - 1);
    for (int i = 0; i < history->count && !walk->failed; i++) {
        walk_moment(walk, &history->moments[i], i ? &history->moments[i - 1].cards : &nowhere);
    }
}

void walk_saved_game(Walk *walk, SavedGame *saved) {
    Progress *progress = &saved->progress;
    walk_number(walk, &saved->deal, 0, LAST_DEAL);
    walk_number(walk, &saved->rule_set, 0, RULE_SET_COUNT - 1);
    walk_number(walk, &saved->timed, false, true);
    walk_number(walk, &saved->cumulative, false, true);
    walk_number(walk, &saved->marks, 0, ALL_MARKS);
    walk_number(walk, &progress->score, -MOST_MONEY - MOST_POINTS, MOST_MONEY + MOST_POINTS);
    walk_number(walk, &progress->result, -MOST_POINTS, MOST_POINTS);
    walk_number(walk, &progress->ticks, 0, LAST_TICK);
    walk_number(walk, &progress->moves, 0, MOST_POINTS);
    walk_number(walk, &progress->banked, false, true);
    walk_number(walk, &progress->cheated, false, true);
    walk_number(walk, &progress->reached_foundation, false, true);
    walk_history(walk, &saved->history);
}
