// deal-number: shows the deal's number in the title, and lets the player pick a deal.
#include "patches/common/commands.h"
#include "patches/common/dialog.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"

enum { NUMBER_BOX = 100, LONGEST_TEXT = 15, NO_DEAL = -1 };

static bool has_dealt;

static void show_in_title(int number) {
    static WCHAR game_name[40]; // in the edition's language
    if (!game_name[0]) {
        GetWindowTextW(main_window, game_name, COUNT_OF(game_name));
    }
    WCHAR title[COUNT_OF(game_name) + 20];
    wsprintfW(title, L"%s - Deal %d", game_name, number);
    SetWindowTextW(main_window, title);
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
    round_deal_chosen(this_round.deal);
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
    MessageBoxW(dialog, L"Type a whole number from 0 to 32767.", L"Play Deal Number",
                MB_OK | MB_ICONEXCLAMATION);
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
    static const Control controls[] = {
        {LABEL, NO_ID, {7, 9, 100, 8}, SS_LEFT, L"&Deal number (0 to 32767):"},
        {TEXT_BOX, NUMBER_BOX, {109, 7, 50, 13}, 0, L""},
        {BUTTON, IDOK, {55, 29, 50, 14}, BS_DEFPUSHBUTTON, L"OK"},
        {BUTTON, IDCANCEL, {109, 29, 50, 14}, BS_PUSHBUTTON, L"Cancel"},
    };
    dialog_begin(L"Play Deal Number", 166, 50);
    dialog_add(controls, COUNT_OF(controls));
    notice_stop_clock();
    INT_PTR number = dialog_run(main_window, number_dialog);
    notice_start_clock();
    if (number != NO_DEAL && game) {
        round_deal_chosen((int)number);
    }
}

WRAPPER_FOR(add_commands, void, add_deal_commands, (void)) {
    command_add(&(Command){.label = L"Re&play This Deal",
                           .hint = L"Deal the same cards again",
                           .group = GROUP_RULES,
                           .run = replay_deal,
                           .is_available = can_replay});
    command_add(&(Command){.label = L"Play Deal &Number...",
                           .hint = L"Type the number of a deal to play",
                           .group = GROUP_RULES,
                           .run = choose_deal});
    next_add_deal_commands();
}
