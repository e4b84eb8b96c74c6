// Shows a move on the table: a frame around the cards, and an arrow to where they go.
#ifndef PATCHES_SOL_FEATURES_HINT_MARKS_H
#define PATCHES_SOL_FEATURES_HINT_MARKS_H

// As the globals hint_from, hint_to and hint_cards.
typedef struct {
    int from, to, cards;
} Mark;

// Replaces what is shown. It lasts until the player next presses on the table.
void marks_show(Mark mark);

#endif
