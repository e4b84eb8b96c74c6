// Follows the game's messages to tell when a round starts, moves and ends.
#include "patches/sol/helpers/round.h"

#include "patches/sol/view.h"

Round this_round;

static const int *chosen_number; // during round_deal_chosen
static bool has_dealt;
static int earlier_money, result_before_bonus;
static bool is_following_up;

// Every move changes the height or the top card of some pile.
typedef struct {
    int count;
    int top;
} Outline;
static Outline outlines[PILE_COUNT];

HOOK_END(plan_deal, void, keep_plan, (Deal * deal)) {
    (void)deal;
}

HOOK_END(round_moved, void, ignore_move, (bool follows)) {
    (void)follows;
}

HOOK_END(round_ended, void, ignore_end, (bool won)) {
    (void)won;
}

HOOK_END(may_give_up, bool, allow_giving_up, (void)) {
    return true;
}

// Returns the move that would explain how the outlines have changed. If none has, its count is 0.
static Move trace_outlines(void) {
    Move move = {0};
    for (int i = 0; i < PILE_COUNT; i++) {
        const Pile *pile = table()->piles[i];
        Outline now = {pile->count, pile->count ? pile->cards[pile->count - 1].face : 0};
        int gain = now.count - outlines[i].count;
        if (gain < 0) {
            move.from = i;
        } else if (gain > 0) {
            move.to = i;
            move.count = gain;
        } else if (now.top != outlines[i].top) {
            move = (Move){i, i, 1};
        }
        outlines[i] = now;
    }
    return move;
}

void round_rearranged(void) {
    trace_outlines();
}

static void look_for_move(void) {
    int stock_before = outlines[STOCK].count;
    if (!this_round.in_play) {
        return;
    }
    Move move = trace_outlines();
    if (move.count == 0) {
        return;
    }
    this_round.last_move = move;
    int drawn = stock_before - outlines[STOCK].count;
    if (drawn > 0 && drawn < stock_before && drawn < this_round.draw_count) {
        this_round.cheated = true;
    }
    this_round.touched = true;
    this_round.moves++;
    for (int i = FIRST_FOUNDATION; i < FIRST_COLUMN; i++) {
        this_round.reached_foundation |= outlines[i].count > 0;
    }
    round_moved(is_following_up);
}

void round_follow_up(void (*make_moves)(void)) {
    look_for_move();
    bool was_following_up = is_following_up;
    is_following_up = true;
    make_moves();
    look_for_move();
    is_following_up = was_following_up;
}

bool round_is_following_up(void) {
    return is_following_up;
}

static void end_round(bool won) {
    if (this_round.in_play) {
        this_round.in_play = false;
        round_ended(won);
    }
}

static void leave_round(void) {
    if (this_round.saved) {
        this_round.in_play = false;
    }
    end_round(false);
}

static Deal plan_next_deal(bool options_changed) {
    Deal deal = {
        .number = deal_seed,
        .requested = has_dealt && !options_changed,
        .from_zero = options_changed,
    };
    if (chosen_number) {
        deal.number = *chosen_number;
        deal.marks = MARK_CHOSEN_DEAL;
        deal.fixed = true;
    }
    has_dealt = true;
    plan_deal(&deal);
    return deal;
}

static void go_on_from(const Progress *progress) {
    this_round.touched = true;
    this_round.cheated = progress->cheated;
    this_round.reached_foundation = progress->reached_foundation;
    this_round.result = progress->result;
    this_round.moves = progress->moves;
    this_round.seconds = progress->ticks / TICKS_PER_SECOND;
    table()->score = progress->score;
    table()->ticks = progress->ticks;
}

static void start_round(const Deal *deal) {
    this_round = (Round){
        .in_play = table()->dealt, // the game fails to deal when it is out of memory
        .deal = deal->number,
        .scoring = chosen_scoring(),
        .draw_count = draw_count,
        .timed = timed,
        .result = chosen_scoring() == VEGAS ? -VEGAS_STAKE : 0,
        .banked = deal->banked,
        .marks = deal->marks,
    };
    if (deal->resumed) {
        go_on_from(deal->resumed);
    }
    earlier_money = table()->score - this_round.result;
    trace_outlines();
}

void round_deal_chosen(int number) {
    chosen_number = &number;
    tell_game(GAME_DEAL, FALSE, 0);
    chosen_number = NULL;
}

void round_show_money(int money) {
    tell_game(GAME_DROP_UNDO, 0, 0); // the game's own undo would bring the old sum back
    // No message may come between the two changes, or the round's result would seem to move.
    int change = money - table()->score;
    earlier_money += change;
    tell_game(GAME_SCORE, SCORE_ADD, change);
}

static void before_message(int message) {
    switch (message) {
    case GAME_RESET: // the only sign that a change of draw count has freed the old object
    case GAME_DEAL:
        end_round(false);
        break;
    case GAME_FREE:
        leave_round();
        break;
    case GAME_FORCE_WIN:
        this_round.cheated = true;
        break;
    case GAME_IS_WON: // autoplay makes many moves in one message
        look_for_move();
        break;
    case GAME_WIN:
        look_for_move();
        result_before_bonus = this_round.result;
        break;
    default:
        break;
    }
}

static void after_message(int message, INT_PTR a) {
    this_round.result = table()->score - earlier_money;
    this_round.seconds = table()->ticks / TICKS_PER_SECOND;
    switch (message) {
    case GAME_BUTTON_DOWN:
    case GAME_BUTTON_UP:
    case GAME_DOUBLE_CLICK:
    case GAME_AUTOPLAY:
        look_for_move();
        break;
    case GAME_UNDO:
        round_rearranged();
        break;
    case GAME_SCORE:
        if (a == SCORE_WIN_BONUS) {
            this_round.bonus = this_round.result - result_before_bonus;
            end_round(true);
        }
        break;
    default:
        break;
    }
}

WRAPPER_FOR(game_proc, INT_PTR, follow_round, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    before_message(message);
    if (message == GAME_DEAL) {
        Deal deal = plan_next_deal(a != FALSE);
        deal_seed = deal.number;
        srand((unsigned)deal.number);
        INT_PTR dealt = next_follow_round(self, message, deal.from_zero, b);
        start_round(&deal);
        return dealt;
    }
    INT_PTR result = next_follow_round(self, message, a, b);
    if (this_round.in_play) {
        after_message(message, a);
    }
    return result;
}

// At logoff Windows ends the process without destroying its window.
WRAPPER_FOR(window_proc, LRESULT, end_round_at_logoff,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_ENDSESSION && w) {
        leave_round();
    }
    return next_end_round_at_logoff(window, message, w, l);
}
