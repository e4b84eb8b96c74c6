// Everything that happens is a message to the game object, which is where patches step in.
#include "samples/klondike/klondike.h"

static void reset(bool from_zero) {
    Table *state = table();
    state->dealt = state->clock_started = FALSE;
    state->ticks = state->recycles = 0;
    state->keyboard_pile = state->keyboard_card = 0;
    state->dragged_pile = state->hovered_pile = NO_PILE;
    state->draw_count = draw_count;
    if (from_zero) {
        state->score = 0;
    }
}

static bool serve_input(int message, INT_PTR a, INT_PTR b) {
    switch (message) {
    case GAME_KEY:
        return take_key((int)a);
    case GAME_BUTTON_DOWN:
        return press(*(POINT *)a);
    case GAME_POINTER_MOVE:
        return drag(*(POINT *)a);
    case GAME_BUTTON_UP:
        return release(b != FALSE);
    case GAME_DOUBLE_CLICK:
        return double_click(*(POINT *)a);
    default:
        return false;
    }
}

INT_PTR GAME_CALL game_proc(Game *self, int message, INT_PTR a, INT_PTR b) {
    (void)self;
    switch (message) {
    case GAME_RESET:
        reset(a != FALSE);
        break;
    case GAME_FREE:
        destroy_game();
        break;
    case GAME_PAINT:
        paint((const PAINTSTRUCT *)a);
        break;
    case GAME_DEAL:
        deal_cards(a != FALSE);
        break;
    case GAME_UNDO:
        return undo();
    case GAME_SAVE_UNDO:
        save_undo((int)a, (int)b);
        break;
    case GAME_DROP_UNDO:
        drop_undo();
        break;
    case GAME_IS_WON:
        return is_won();
    case GAME_WIN:
        celebrate();
        break;
    case GAME_SCORE:
        change_score((int)a, (int)b);
        break;
    case GAME_DRAW_STATUS:
        draw_score_and_time((const RECT *)a);
        break;
    case GAME_TICK:
        tick();
        break;
    case GAME_FORCE_WIN:
        force_win();
        break;
    case GAME_AUTOPLAY:
        send_all_home();
        break;
    default:
        return serve_input(message, a, b);
    }
    return TRUE;
}
