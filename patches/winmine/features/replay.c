// Keeps the last game and those of the top tens, and has the commands that watch, open and save.
#include "patches/winmine/features/records.h"
#include "patches/winmine/features/replay_files.h"
#include "patches/winmine/features/replay_store.h"
#include "patches/winmine/features/replay_window.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/game_menu.h"
#include "patches/winmine/helpers/recorder.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// Posted as the window is made, and so handled once it has been shown.
enum { MESSAGE_LAUNCHED = WM_APP + 2 };

static const WCHAR last_name[] = L"Last";

static struct recording last_game, other_game;
static bool has_last_game;

// The last game.

static void keep_as_last(void) {
    complete_recording();
    last_game = this_recording;
    has_last_game = true;
    replay_store_write(last_name, &last_game);
}

static void keep_if_given_up(void) {
    if (opened > 0 && !game_has_ended() && this_recording.count > 0) {
        keep_as_last();
    }
}

WRAPPER_FOR(after_move, void, keep_ended_game, (void)) {
    if (game_has_ended()) {
        keep_as_last();
    }
    next_keep_ended_game();
}

WRAPPER_FOR(new_game, void, replay_new_game, (void)) {
    keep_if_given_up();
    next_replay_new_game();
}

// The top tens. A replay has the name of its entry in the history.

WRAPPER_FOR(top_ten_changed, void, keep_top_replay,
            (const struct history_game *entered, const struct history_game *dropped)) {
    WCHAR name[VALUE_NAME_ROOM];
    history_value_name(name, entered);
    replay_store_write(name, &last_game);
    if (dropped) {
        history_value_name(name, dropped);
        replay_store_delete(name);
    }
    next_keep_top_replay(entered, dropped);
}

static bool read_top_replay(const struct history_game *game) {
    WCHAR name[VALUE_NAME_ROOM];
    history_value_name(name, game);
    return replay_store_read(name, &other_game);
}

WRAPPER_FOR(has_replay, bool, has_top_replay, (const struct history_game *game)) {
    return read_top_replay(game);
}

WRAPPER_FOR(watch_replay, void, watch_top_replay, (HWND owner, const struct history_game *game)) {
    if (read_top_replay(game)) {
        show_replay(owner, &other_game);
    }
}

WRAPPER_FOR(records_erased, void, erase_replays, (void)) {
    replay_store_erase();
    next_erase_replays();
}

// Commands.

static bool can_show_dialog(void) {
    return !button_held;
}

static bool can_use_last(void) {
    return has_last_game && can_show_dialog();
}

static void watch_last(void) {
    show_replay(main_window, &last_game);
}

static void save_last(void) {
    save_replay_file(main_window, &last_game);
}

static void watch_file(const WCHAR *path) {
    if (open_replay_file(path, &other_game)) {
        show_replay(main_window, &other_game);
    }
}

static void ask_and_watch(void) {
    watch_file(NULL);
}

WRAPPER_FOR(window_proc, LRESULT, replay_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message_gives_up_game(message, wparam)) {
        keep_if_given_up();
    } else if (message == WM_CREATE && file_on_command_line()) {
        PostMessageW(window, MESSAGE_LAUNCHED, 0, 0);
    } else if (message == MESSAGE_LAUNCHED) {
        watch_file(file_on_command_line());
    }
    return next_replay_window_proc(window, message, wparam, lparam);
}

// With `safe` a game is never lost, but a win with a hit has a mistake to look at too.
WRAPPER_FOR(write_footer, void, name_replay_key, (void)) {
    if (face == FACE_LOST || (face == FACE_WON && this_round.hits)) {
        footer_say(word(WORD_REPLAY_KEY));
    }
    next_name_replay_key();
}

WRAPPER_FOR(add_commands, void, replay_add_commands, (void)) {
    has_last_game = replay_store_read(last_name, &last_game);
    add_everyday_command((Command){.label = word(WORD_WATCH_LAST),
                                   .hint = word(WORD_WATCH_LAST_HINT),
                                   .key = 'R',
                                   .run = watch_last,
                                   .is_available = can_use_last});
    command_add(&(Command){.label = word(WORD_OPEN_REPLAY),
                           .hint = word(WORD_OPEN_REPLAY_HINT),
                           .group = GROUP_REPLAYS,
                           .run = ask_and_watch,
                           .is_available = can_show_dialog});
    command_add(&(Command){.label = word(WORD_SAVE_REPLAY),
                           .hint = word(WORD_SAVE_REPLAY_HINT),
                           .group = GROUP_REPLAYS,
                           .run = save_last,
                           .is_available = can_use_last});
    next_replay_add_commands();
}
