// Keeps and shows the best times of games dealt by `opening` and by `no-guess`.
#include "patches/common/commands.h"
#include "patches/common/menu.h"
#include "patches/common/settings.h"
#include "patches/winmine/helpers/referee.h"
#include "patches/winmine/winmine.h"

// As in the game, whose clock stops here.
enum { NO_TIME = 999 };

static const WCHAR *const level_names[LEVEL_CUSTOM] = {L"Beginner", L"Intermediate", L"Expert"};

struct setting_name {
    WCHAR text[32];
};

static struct setting_name name_of(enum contest table, int which_level) {
    struct setting_name name;
    wsprintfW(name.text, L"%s%sTime", table == CONTEST_OPENING ? L"Opening" : L"NoGuess",
              level_names[which_level]);
    return name;
}

// Read afresh each time, since another running game may have set a record.
static int best_time(enum contest table, int which_level) {
    struct setting_name name = name_of(table, which_level);
    return settings_read(settings_key, name.text, 1, NO_TIME, NO_TIME);
}

static WCHAR *write_table(WCHAR *out, const WCHAR *heading, enum contest table) {
    out += wsprintfW(out, L"%s\n", heading);
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        int time = best_time(table, i);
        const WCHAR *format = time == NO_TIME ? L"    %s: none yet\n" : L"    %s: %d s\n";
        out += wsprintfW(out, format, level_names[i], time);
    }
    return out;
}

static void show_best_times(const WCHAR *caption) {
    WCHAR text[256];
    WCHAR *rest = write_table(text, L"Opening", CONTEST_OPENING);
    write_table(rest, L"\nNo Guessing", CONTEST_NO_GUESS);
    MessageBoxW(main_window, text, caption, MB_OK);
}

static void judge_move(void) {
    bool is_ours = contest == CONTEST_OPENING || contest == CONTEST_NO_GUESS;
    if (face == FACE_WON && is_ours && level < LEVEL_CUSTOM &&
        seconds < best_time(contest, level)) {
        struct setting_name name = name_of(contest, level);
        settings_write(settings_key, name.text, seconds);
        show_best_times(L"New Best Time");
    }
}

// A right click wins only after a mine has moved from under the first click, as ours never do.
WRAPPER_FOR(step, void, best_times_step, (int x, int y)) {
    next_best_times_step(x, y);
    judge_move();
}

WRAPPER_FOR(chord, void, best_times_chord, (int x, int y)) {
    next_best_times_chord(x, y);
    judge_move();
}

static void show_times(void) {
    show_best_times(L"Best Times");
}

WRAPPER_FOR(add_commands, void, best_times_add_commands, (void)) {
    command_add(&(Command){.label = L"Best &Times...", .group = GROUP_RECORDS, .run = show_times});
    next_best_times_add_commands();
}
