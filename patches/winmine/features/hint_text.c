// Explains the hint, the odds and a loss in the footer, and their marks in the help.
#include "patches/winmine/features/help.h"
#include "patches/winmine/features/hint.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/word_names.h"

// `exact` takes hundredths of a percent, and `estimated` whole ones.
static void say_risk(int risk, const WCHAR *exact, const WCHAR *estimated) {
    if (odds_are_exact() || risk == 0 || risk == ODDS_CERTAIN) {
        footer_say(exact, odds_hundredths(risk));
    } else {
        footer_say(estimated, percent_of(risk));
    }
}

static void explain_hint(void) {
    POINT cell = cell_numbered(shown_hint.cell);
    if (mines_may_move()) {
        footer_say(word(WORD_FIRST_IS_SAFE));
    } else if (shown_hint.risk) {
        say_risk(shown_hint.risk, word(WORD_BEST_GUESS), word(WORD_ROUGH_GUESS));
    } else if (cell_is_flagged(cell.x, cell.y)) {
        footer_say(word(WORD_WRONG_FLAG));
    } else if (shown_hint.cell == number_of(this_round.first_opened)) {
        footer_say(word(WORD_SAFE_BY_START));
    } else if (shown_hint.proof_length) {
        footer_say(word(WORD_SAFE_BY_NUMBERS));
    } else {
        footer_say(word(WORD_SAFE_BY_BOARD));
    }
}

static bool has_chance_to_tell(POINT cell) {
    return shown_odds() && is_on_field(cell.x, cell.y) && !cell_is_opened(cell.x, cell.y) &&
           number_of(cell) != shown_hint.cell;
}

static void explain_odds(void) {
    if (has_chance_to_tell(pointed_cell)) {
        say_risk(odds_risk(shown_odds(), number_of(pointed_cell)), word(WORD_CHANCE),
                 word(WORD_ROUGH_CHANCE));
    } else if (!shown_hint.cell && !shown_odds()) {
        footer_say(word(WORD_FIRST_IS_SAFE));
    } else if (!shown_hint.cell) {
        footer_say(word(odds_are_exact() ? WORD_CHANCES : WORD_ROUGH_CHANCES));
    }
}

static void explain_loss(void) {
    if (last_loss.had_safe_move) {
        footer_say(word(WORD_SAFE_EXISTED));
    } else {
        footer_say(odds_are_exact() ? word(WORD_NONE_EXISTED) : word(WORD_NONE_FOUND));
    }
}

WRAPPER_FOR(write_footer, void, hint_write_footer, (void)) {
    if (shown_hint.cell) {
        explain_hint();
    } else if (last_loss.risk == ODDS_CERTAIN) {
        footer_say(word(WORD_CERTAIN_MINE));
    } else if (last_loss.risk) {
        say_risk(last_loss.risk, word(WORD_FATAL_RISK), word(WORD_ROUGH_FATAL_RISK));
    } else if (game_is_in_play() && !odds_are_on && !this_round.hits) {
        footer_say(word(WORD_HINT_KEYS));
    }
    if (game_is_in_play() && odds_are_on) {
        explain_odds();
    }
    next_hint_write_footer();
}

// It comes after the keys, which matter more where there is little room.
WRAPPER_FOR(write_footer, void, name_missed_move, (void)) {
    if (last_loss.risk && !shown_hint.cell) {
        explain_loss();
    }
    next_name_missed_move();
}

WRAPPER_FOR(explain_more, void, explain_marks, (void)) {
    help_add_paragraph(word(WORD_ABOUT_HINTS));
    next_explain_marks();
}
