// deal-number: shows the deal's number in the title, and lets the player pick a deal.
#include "patches/common/commands.h"
#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/common/menu.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/word_names.h"

enum { NUMBER_BOX = 100, LONGEST_TEXT = 15, NO_DEAL = -1 };

static bool has_dealt;

static void show_in_title(int number) {
    static WCHAR game_name[40]; // in the edition's language
    if (!game_name[0]) {
        GetWindowTextW(main_window, game_name, COUNT_OF(game_name));
    }
    WCHAR title[3 * COUNT_OF(game_name)];
    FORMAT(title, word(WORD_TITLE_WITH_DEAL), game_name, number);
    SetWindowTextW(main_window, title);
}

WRAPPER_FOR(language_changed, void, reword_title, (void)) {
    show_in_title(this_round.deal);
    next_reword_title();
}

// The game numbers a deal by the clock's second. A further deal in that second goes on from the
// last one instead, and none repeats the deal on the table.
WRAPPER_FOR(plan_deal, void, plan_fresh_deal, (Deal * deal)) {
    static int last_second, last_pick;
    if (deal->fixed) {
        next_plan_fresh_deal(deal);
    } else {
        int second = deal->number;
        if (has_dealt && second == last_second) {
            deal->number = deal_after(last_pick);
        }
        next_plan_fresh_deal(deal);
        if (has_dealt && deal->number == this_round.deal) {
            deal->number = deal_after(deal->number);
            next_plan_fresh_deal(deal);
        }
        last_second = second;
        last_pick = deal->number;
    }
    has_dealt = true;
    show_in_title(deal->number);
}

static bool can_replay(void) {
    return has_dealt;
}

static void replay_deal(void) {
    if (may_give_up()) {
        round_deal_chosen(this_round.deal);
    }
}

static const WCHAR *skip_spaces(const WCHAR *text) {
    while (*text == L' ') {
        text++;
    }
    return text;
}

// Returns NO_DEAL unless the text is a deal's number. GetDlgItemInt may take "12x" for 12.
static int parse_deal(const WCHAR *text) {
    const WCHAR *digits = skip_spaces(text);
    int number = 0;
    for (text = digits; *text >= L'0' && *text <= L'9' && number < DEAL_COUNT; text++) {
        number = number * 10 + (*text - L'0');
    }
    return text > digits && !*skip_spaces(text) && number < DEAL_COUNT ? number : NO_DEAL;
}

static void accept_number(HWND dialog) {
    WCHAR text[LONGEST_TEXT + 1];
    GetDlgItemTextW(dialog, NUMBER_BOX, text, COUNT_OF(text));
    int number = parse_deal(text);
    if (number != NO_DEAL) {
        EndDialog(dialog, number);
        return;
    }
    MessageBoxW(dialog, word(WORD_BAD_NUMBER), word(WORD_NUMBER_TITLE), MB_OK | MB_ICONEXCLAMATION);
    SetFocus(GetDlgItem(dialog, NUMBER_BOX));
    SendDlgItemMessageW(dialog, NUMBER_BOX, EM_SETSEL, 0, -1);
}

static INT_PTR CALLBACK number_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        SendDlgItemMessageW(dialog, NUMBER_BOX, EM_LIMITTEXT, LONGEST_TEXT, 0);
        SetDlgItemInt(dialog, NUMBER_BOX, (UINT)this_round.deal, FALSE);
    } else if (message == WM_COMMAND && LOWORD(w) == IDOK) {
        accept_number(dialog);
    } else if (message == WM_COMMAND && LOWORD(w) == IDCANCEL) {
        EndDialog(dialog, NO_DEAL);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void choose_deal(void) {
    Button buttons[] = {{IDOK, word(WORD_OK)}, {IDCANCEL, word(WORD_CANCEL)}};
    dialog_begin(word(WORD_NUMBER_TITLE));
    dialog_add_question(word(WORD_DEAL_NUMBER),
                        (Control){TEXT_BOX, NUMBER_BOX, {0, DIALOG_MARGIN, 50, 13}, 0, L""});
    dialog_add_buttons(buttons, COUNT_OF(buttons));
    notice_stop_clock();
    INT_PTR number = dialog_run(main_window, number_dialog);
    notice_start_clock();
    if (number != NO_DEAL && game && may_give_up()) {
        round_deal_chosen((int)number);
    }
}

WRAPPER_FOR(add_commands, void, add_deal_commands, (void)) {
    command_add(&(Command){.label = word(WORD_REPLAY),
                           .hint = word(WORD_REPLAY_HINT),
                           .key = 'R' | WITH_CTRL,
                           .group = GROUP_RULES,
                           .run = replay_deal,
                           .is_available = can_replay});
    command_add(&(Command){.label = word(WORD_NUMBER),
                           .hint = word(WORD_NUMBER_HINT),
                           .group = GROUP_RULES,
                           .run = choose_deal});
    next_add_deal_commands();
}
