// deck: our own cards, where the player prefers them or there are no others.
#include "patches/common/commands.h"
#include "patches/sol/features/cards_dll.h"
#include "patches/sol/helpers/card_art.h"
#include "patches/sol/helpers/own_cards.h"
#include "patches/sol/piles.h"
#include "patches/sol/word_names.h"

static bool prefers_own_deck;
static bool in_four_colours;

// The sample's cards are our own already.
static bool has_classic_cards(void) {
    return !cards_dll_is_missing() && !draws_any_size;
}

static bool shows_own_deck(void) {
    return prefers_own_deck || !has_classic_cards();
}

static Art own_deck(void) {
    return in_four_colours ? make_four_colour_card : make_own_card;
}

// A mod's pictures are part of the classic cards, so the switch puts them away too.
WRAPPER_FOR(choose_art, Art, choose_preferred_deck, (int card, DWORD mode)) {
    if (prefers_own_deck && has_classic_cards()) {
        return own_deck();
    }
    return next_choose_preferred_deck(card, mode);
}

WRAPPER_FOR(choose_art, Art, fill_in_missing_cards, (int card, DWORD mode)) {
    if (!has_classic_cards()) {
        return own_deck();
    }
    return next_fill_in_missing_cards(card, mode);
}

WRAPPER_FOR(add_commands, void, add_deck_switches, (void)) {
    if (has_classic_cards()) {
        command_add(&(Command){.label = word(WORD_MODERN_CARDS),
                               .hint = word(WORD_MODERN_CARDS_HINT),
                               .group = GROUP_VIEW,
                               .run = card_art_changed,
                               .is_on = &prefers_own_deck,
                               .setting = L"ModernCards"});
    }
    command_add(&(Command){.label = word(WORD_FOUR_COLOURS),
                           .hint = word(WORD_FOUR_COLOURS_HINT),
                           .group = GROUP_VIEW,
                           .run = card_art_changed,
                           .is_available = shows_own_deck,
                           .is_on = &in_four_colours,
                           .setting = L"FourColours"});
    next_add_deck_switches();
}
