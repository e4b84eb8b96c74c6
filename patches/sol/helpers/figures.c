// Money follows the user's regional settings, as the game's own status bar does.
#include "patches/sol/helpers/figures.h"

#include "patches/common/format.h"
#include "patches/sol/rules/records.h"
#include "patches/sol/sol.h"

void format_money(WCHAR text[FIGURE_ROOM], int money) {
    enum { SIGN_IS_LAST = 1, SIGN_STANDS_APART = 2 }; // the bits of LOCALE_ICURRENCY
    WCHAR sign[16] = L"$", digit[2] = L"0", amount[16];
    GetLocaleInfoW(LOCALE_USER_DEFAULT, LOCALE_SCURRENCY, sign, COUNT_OF(sign));
    GetLocaleInfoW(LOCALE_USER_DEFAULT, LOCALE_ICURRENCY, digit, COUNT_OF(digit));
    int style = digit[0] - L'0';
    const WCHAR *minus = money < 0 ? L"-" : L"";
    const WCHAR *gap = style & SIGN_STANDS_APART ? L" " : L"";
    wsprintfW(amount, L"%u", money < 0 ? 0 - (unsigned)money : (unsigned)money);
    if (style & SIGN_IS_LAST) {
        format_text(text, FIGURE_ROOM, L"%s%s%s%s", minus, amount, gap, sign);
    } else {
        format_text(text, FIGURE_ROOM, L"%s%s%s%s", minus, sign, gap, amount);
    }
}

void format_score(WCHAR text[FIGURE_ROOM], int score, int rule_set) {
    Scoring mode = (Scoring)rule_set_scoring(rule_set);
    if (mode == VEGAS) {
        format_money(text, score);
    } else {
        wsprintfW(text, mode == UNSCORED ? L"-" : L"%d", score);
    }
}

void format_time(WCHAR text[FIGURE_ROOM], int seconds) {
    wsprintfW(text, seconds == UNTIMED ? L"-" : L"%d:%02d", seconds / 60, seconds % 60);
}
