// Gives the Help menu Minesweeper's words.
#include "patches/winmine/features/help.h"

#include "patches/common/format.h"
#include "patches/common/help.h"
#include "patches/winmine/word_names.h"

static WCHAR page[3000];
static int length;

HOOK_END(explain_more, void, nothing_to_explain, (void)) {
}

void help_add_paragraph(const WCHAR *text) {
    length += format_text(page + length, COUNT_OF(page) - length, L"\n\n%s", text);
}

const WCHAR *game_rules(void) {
    length = FORMAT(page, L"%s", word(WORD_RULES));
    explain_more();
    return page;
}

const WCHAR *game_title(void) {
    return word(WORD_TITLE);
}

// The stopwatch sees any dialog by itself.
void game_waits(bool waits) {
    (void)waits;
}
