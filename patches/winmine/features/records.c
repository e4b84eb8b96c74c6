// Joins the history to the best times, and keeps the game's own table up to date.
#include "patches/winmine/features/records.h"

#include "patches/winmine/helpers/best_times.h"

HOOK_END(top_ten_changed, void, no_replay_to_keep,
         (const struct history_game *entered, const struct history_game *dropped)) {
    (void)entered, (void)dropped;
}

HOOK_END(has_replay, bool, has_no_replay, (const struct history_game *game)) {
    (void)game;
    return false;
}

HOOK_END(watch_replay, void, no_replay_to_watch, (HWND owner, const struct history_game *game)) {
    (void)owner, (void)game;
}

HOOK_END(records_erased, void, no_replays_to_erase, (void)) {
}

static void read_own_name(WCHAR name[NAME_CAPACITY], int which_level) {
    const BYTE *stored = best_names + which_level * best_name_size;
    if (best_names_are_wide) {
        copy_name(name, (const WCHAR *)stored);
    } else {
        WCHAR wide[128] = {0};
        MultiByteToWideChar(CP_ACP, 0, (const char *)stored, -1, wide, COUNT_OF(wide) - 1);
        copy_name(name, wide);
    }
}

static void write_own_name(const WCHAR name[NAME_CAPACITY], int which_level) {
    BYTE *stored = best_names + which_level * best_name_size;
    __builtin_memset(stored, 0, (size_t)best_name_size);
    if (best_names_are_wide) {
        int units = min(lstrlenW(name), best_name_size / (int)sizeof *name - 1);
        __builtin_memcpy(stored, name, (size_t)units * sizeof *name);
    } else {
        WideCharToMultiByte(CP_ACP, 0, name, lstrlenW(name), (char *)stored, best_name_size - 1,
                            NULL, NULL);
    }
}

void add_up_records(struct history_table *table, const struct history *history,
                    const struct history_entry *like) {
    static struct history_game listed;
    history_add_up(table, history->games, history->count, like);
    if (like->level == LEVEL_CUSTOM) {
        return;
    }
    listed = (struct history_game){0};
    listed.entry.seconds = best_seconds((enum contest)like->dealing, like->level);
    if (like->dealing == CONTEST_CLASSIC) {
        read_own_name(listed.entry.name, like->level);
    }
    if (listed.entry.seconds < NO_TIME) {
        history_add_listed(table, &listed);
    }
}

void enter_in_own_best_times(const struct history_entry *win) {
    if (win->dealing == CONTEST_CLASSIC && win->level < LEVEL_CUSTOM && win->seconds < NO_TIME &&
        win->seconds <= best_times[win->level]) {
        best_times[win->level] = win->seconds;
        write_own_name(win->name, win->level);
        have_game_store_settings();
    }
}

void erase_records(void) {
    history_store_erase();
    forget_best_times();
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        best_times[i] = NO_TIME;
    }
    have_game_store_settings();
    records_erased();
}
