// Puts the question before Deal, and before the OK of Options if that would deal.
#include "patches/sol/helpers/give_up.h"

#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/sol/helpers/figures.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/piles.h"
#include "patches/sol/word_names.h"

// Posted as Options opens, and so handled once its window is there.
enum { WM_OPTIONS_OPENED = WM_APP + 0x505 };

// Controls of Options.
enum { DRAW_ONE_BUTTON = 300, TIMED_BOX = 305 };

static bool asks_first = true;
static WNDPROC options_procedure;

HOOK_END(streak_at_stake, int, no_streak, (void)) {
    return 0;
}

typedef struct {
    WCHAR text[600];
    int length;
} Losses;

static void add_loss(Losses *losses, const WCHAR *sentence) {
    losses->length += format_text(losses->text + losses->length,
                                  COUNT_OF(losses->text) - losses->length, L"\n%s", sentence);
}

static void list_losses(Losses *losses) {
    WCHAR sentence[200], stake[FIGURE_ROOM];
    if (this_round.saved) {
        add_loss(losses, word(WORD_LOSES_GAME));
    }
    int streak = streak_at_stake();
    if (streak > 0) {
        FORMAT(sentence, word(WORD_LOSES_STREAK), streak);
        add_loss(losses, sentence);
    }
    if (this_round.banked) {
        format_money(stake, VEGAS_STAKE);
        FORMAT(sentence, word(WORD_LOSES_STAKE), stake);
        add_loss(losses, sentence);
    }
}

static bool player_gives_up(HWND owner) {
    if (!asks_first || !this_round.in_play || this_round.is_lost) {
        return true;
    }
    Losses losses = {0};
    list_losses(&losses);
    if (losses.length == 0) {
        return true;
    }
    WCHAR question[COUNT_OF(losses.text) + 100];
    FORMAT(question, L"%s\n%s", word(WORD_GIVE_UP_QUESTION), losses.text);
    notice_stop_clock();
    int answer = MessageBoxW(owner, question, word(WORD_TITLE),
                             MB_YESNO | MB_ICONEXCLAMATION | MB_DEFBUTTON2);
    notice_start_clock();
    return answer == IDYES && game;
}

WRAPPER_FOR(may_give_up, bool, ask_player, (void)) {
    return player_gives_up(main_window) && next_ask_player();
}

static bool changes_rules(HWND options) {
    bool draws_one = IsDlgButtonChecked(options, DRAW_ONE_BUTTON);
    bool is_timed = IsDlgButtonChecked(options, TIMED_BOX);
    return draws_one != (draw_count == 1) || is_timed != (timed != FALSE) ||
           !IsDlgButtonChecked(options, scoring_button);
}

// An untouched deal loses nothing by a change of rules: if it was paid for, it comes back.
static LRESULT CALLBACK guard_options(HWND options, UINT message, WPARAM w, LPARAM l) {
    bool would_deal = message == WM_COMMAND && LOWORD(w) == IDOK && changes_rules(options);
    if (would_deal && this_round.touched && !player_gives_up(options)) {
        return 0;
    }
    return CallWindowProcW(options_procedure, options, message, w, l);
}

static BOOL CALLBACK guard_if_options(HWND window, LPARAM unused) {
    (void)unused;
    if (GetWindow(window, GW_OWNER) != main_window || !GetDlgItem(window, TIMED_BOX)) {
        return TRUE;
    }
    options_procedure = (WNDPROC)SetWindowLongPtrW(window, GWLP_WNDPROC, (LONG_PTR)guard_options);
    return FALSE;
}

WRAPPER_FOR(window_proc, LRESULT, ask_before_dealing,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    int command = message == WM_COMMAND ? LOWORD(w) : 0;
    if (message == WM_OPTIONS_OPENED) {
        EnumThreadWindows(GetCurrentThreadId(), guard_if_options, 0);
        return 0;
    }
    if (command == MENU_DEAL && !may_give_up()) {
        return 0;
    }
    if (command == MENU_OPTIONS) {
        PostMessageW(window, WM_OPTIONS_OPENED, 0, 0);
    }
    return next_ask_before_dealing(window, message, w, l);
}

WRAPPER_FOR(add_commands, void, add_ask_first_switch, (void)) {
    command_add(&(Command){.label = word(WORD_ASK_FIRST),
                           .hint = word(WORD_ASK_FIRST_HINT),
                           .group = GROUP_RULES,
                           .is_on = &asks_first,
                           .setting = L"AskFirst"});
    next_add_ask_first_switch();
}
