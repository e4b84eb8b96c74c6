// A round is one deal, from the shuffle to a win or to whatever replaces it. The game has no such
// notion, so this helper follows its messages and offers four hooks to patches that `needs round`.
#ifndef PATCHES_SOL_HELPERS_ROUND_H
#define PATCHES_SOL_HELPERS_ROUND_H

#include "patches/sol/rules/plan.h"
#include "patches/sol/rules/records.h"
#include "patches/sol/sites.h"

// The top cards of one pile have gone to another. If the two are one, its top card has turned.
typedef struct {
    int from, to, count;
} Move;

typedef struct {
    bool in_play;
    int deal;
    Scoring scoring; // this and the next two are the options at the time of the deal
    int draw_count;
    bool timed;
    int result; // the score without any money from earlier rounds
    int seconds;
    bool touched;            // a card has moved, or a hint has been asked for
    bool reached_foundation; // a card has
    bool banked;             // it is played for the bankroll
    bool saved;              // it will come back, so leaving the game does not end it
    bool cheated;            // by a forced win, or by drawing one card in draw three
    int marks;
    int moves;    // those that follow by themselves too
    int bonus;    // the part of the result that a win earned for its time
    bool is_lost; // it has been proven that no way wins from here
    Move last_move;
} Round;

// The round in play, or else the last one.
extern Round this_round;

// Before the shuffle. Wrappers may change the plan.
void GAME_CALL plan_deal(Deal *deal);

// After each card move, card turn, draw and recycle. One that `follows` was made by
// round_follow_up.
void GAME_CALL round_moved(bool follows);

// Once a round: at the win bonus, or when it is given up.
void GAME_CALL round_ended(bool won);

// Before the player's wish for another deal is carried out. Returns false if they think better of
// it.
bool GAME_CALL may_give_up(void);

// Gives up the round and deals game `number`, marked as chosen.
void round_deal_chosen(int number);

// Makes the game show `money` in cumulative Vegas, leaving the round's result as it is.
void round_show_money(int money);

// Calls `make_moves`, whose moves count as following from the player's last.
void round_follow_up(void (*make_moves)(void));

bool round_is_following_up(void);

// Says that the caller has rearranged the cards, which is not to count as a move.
void round_rearranged(void);

// The rule sets of the round, and of the options as they now stand.
static inline int round_rule_set(void) {
    return rule_set_of((int)this_round.scoring, this_round.draw_count);
}

static inline int chosen_rule_set(void) {
    return rule_set_of((int)chosen_scoring(), draw_count);
}

// Another deal number. Repeated, it visits all of them before any comes again, and in an order
// unlike the clock's, which picks the game's own.
static inline int deal_after(int number) {
    return (number * 20077 + 12345) % DEAL_COUNT;
}

#endif
