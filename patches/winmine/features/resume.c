// Saves the game in progress at every change, and makes it the first game of the next launch.
#include "patches/common/claim.h"
#include "patches/common/locked_store.h"
#include "patches/winmine/features/snapshot.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"

enum { SAVED_GAME_KIND = 0, SLOT_COUNT = 8 };

static struct saved_game saved;
static HANDLE slot_claim; // held from the first save of a game, or its resuming, to its end
static int slot;
static bool is_resuming;

// Claims the first slot that holds a game, or the first that holds none, and reads it.
static bool claim_slot(bool with_game) {
    for (slot = 0; slot < SLOT_COUNT; slot++) {
        slot_claim = claim(L"game", slot);
        if (!slot_claim) {
            continue;
        }
        saved.is_there = false;
        store_open_slot(SAVED_GAME_KIND, slot, &saved);
        store_close();
        if (saved.is_there == with_game) {
            return true;
        }
        CloseHandle(slot_claim);
    }
    slot_claim = NULL;
    return false;
}

static void forget(void) {
    if (slot_claim && !is_resuming) {
        store_open_slot(SAVED_GAME_KIND, slot, &saved);
        store_erase();
        store_close();
        CloseHandle(slot_claim);
        slot_claim = NULL;
        this_round.is_saved = false;
    }
}

static void save(void) {
    bool is_under_way = game_is_in_play() && seconds > 0 && !mines_may_move();
    if (!is_under_way || is_resuming || (!slot_claim && !claim_slot(false))) {
        return;
    }
    store_open_slot(SAVED_GAME_KIND, slot, &saved);
    take_snapshot(&saved);
    this_round.is_saved = store_save();
    store_close();
}

WRAPPER_FOR(board_changed, void, save_changed_board, (void)) {
    save();
    next_save_changed_board();
}

WRAPPER_FOR(after_move, void, forget_ended_game, (void)) {
    if (game_has_ended()) {
        forget();
    }
    next_forget_ended_game();
}

WRAPPER_FOR(new_game, void, resume_at_launch, (void)) {
    static bool has_dealt;
    forget();
    next_resume_at_launch();
    if (has_dealt) {
        return;
    }
    has_dealt = true;
    if (claim_slot(true)) {
        is_resuming = true;
        restore_snapshot(&saved);
        is_resuming = false;
        this_round.is_saved = true;
    }
}

// A hint or a second on the clock changes no cell, but a kill must not take it back.
static bool saved_game_is_behind(void) {
    return seconds != saved.progress.seconds || this_round.clicks != saved.progress.clicks ||
           (contest == CONTEST_NONE) != (saved.progress.help != HELP_NONE);
}

WRAPPER_FOR(window_proc, LRESULT, save_after_message,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_DESTROY || message == WM_ENDSESSION) {
        save();
    }
    LRESULT result = next_save_after_message(window, message, wparam, lparam);
    if (game_has_ended()) {
        forget(); // The game may be asking for the winner's name, within the last move.
    } else if (slot_claim && saved_game_is_behind()) {
        save();
    }
    return result;
}
