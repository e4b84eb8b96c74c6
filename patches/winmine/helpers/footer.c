// Collects what the footer says, and gives its label room below the field.
#include "patches/winmine/helpers/footer.h"

#include "patches/common/contrast.h"
#include "patches/common/format.h"
#include "patches/winmine/helpers/footer_label.h"
#include "patches/winmine/helpers/names.h"
#include "patches/winmine/helpers/placement.h"
#include "patches/winmine/helpers/stopwatch.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// In the game's own pixels: the field's frame, and the part of the margin that the label covers.
enum { FIELD_FRAME = 3, COVERED_MARGIN = 4 };

typedef struct {
    COLORREF light, dark; // in place of a paper that is so
} Tint;

static const Tint practice_tint = {.light = RGB(176, 208, 255), .dark = RGB(28, 60, 116)};
static const Tint no_record_tint = {.light = RGB(255, 224, 160), .dark = RGB(100, 68, 12)};

static FooterText text;
static int length;

HOOK_END(custom_boards_count, bool, custom_boards_do_not, (void)) {
    return false;
}

HOOK_END(footer_paper, COLORREF, paper_of_window, (void)) {
    LOGBRUSH brush = {.lbColor = RGB(192, 192, 192)};
    GetObjectW((HBRUSH)GetClassLongPtrW(main_window, GCLP_HBRBACKGROUND), sizeof brush, &brush);
    return brush.lbColor;
}

HOOK_END(write_footer, void, say_why_no_record, (void)) {
    const WCHAR *reason = this_round.why_no_record;
    // `safe` has already said how many mines were hit, which is reason enough.
    if (face == FACE_WON && contest == CONTEST_NONE && !this_round.hits) {
        footer_say(L"%s", reason ? reason : word(WORD_HAD_HELP));
    }
}

void footer_say(const WCHAR *format, ...) {
    va_list values;
    va_start(values, format);
    length += format_text(text.phrases + length, COUNT_OF(text.phrases) - length, L"\n");
    length += format_values(text.phrases + length, COUNT_OF(text.phrases) - length, format, values);
    va_end(values);
}

// To a tenth while the game goes on, and to a hundredth once it has ended.
static void write_time(WCHAR *out, int room) {
    WCHAR number[24];
    int digits = FORMAT(number, L"%f", stopwatch_milliseconds() / 10);
    if (!game_has_ended()) {
        number[digits - 1] = 0;
    }
    format_text(out, room, word(WORD_ANY_SECONDS), number);
}

static void tint_paper(Tint tint) {
    text.paper = colour_is_dark(text.paper) ? tint.dark : tint.light;
}

static void write_status(void) {
    WCHAR time[40];
    const WCHAR *standing = NULL;
    text.paper = footer_paper();
    if (this_round.is_practice) {
        standing = word(WORD_PRACTICE);
        tint_paper(practice_tint);
    } else if (contest == CONTEST_NONE) {
        standing = word(WORD_NO_RECORD);
        tint_paper(no_record_tint);
    } else if (level == LEVEL_CUSTOM && !custom_boards_count()) {
        standing = word(WORD_NO_RECORD);
    }
    write_time(time, COUNT_OF(time));
    FORMAT(text.status, standing ? L"%s  %s  %s" : L"%s  %s", dealing_name((int)present_dealing()),
           time, standing);
}

static void refresh(void) {
    text =
        (FooterText){.is_ticking = clock_running && !clock_is_held(), .is_final = game_has_ended()};
    length = 0;
    write_status();
    write_footer();
    footer_label_show(&text);
}

WRAPPER_FOR(room_below, int, footer_room_below, (int factor)) {
    int room = footer_label_height(factor) - COVERED_MARGIN * factor;
    return next_footer_room_below(factor) + max(room, 0);
}

WRAPPER_FOR(move_window, BOOL, footer_move_window,
            (HWND window, int x, int y, int cx, int cy, BOOL repaint)) {
    BOOL moved = next_footer_move_window(window, x, y, cx, cy, repaint);
    RECT box;
    GetClientRect(window, &box);
    int field_bottom = (FIELD_TOP + height * TILE_SIZE + FIELD_FRAME) * zoom_factor;
    box.top = max(field_bottom, box.bottom - footer_label_height(zoom_factor));
    footer_label_place(window, box, zoom_factor, refresh);
    return moved;
}

WRAPPER_FOR(window_proc, LRESULT, footer_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    LRESULT result = next_footer_window_proc(window, message, wparam, lparam);
    refresh();
    return result;
}
