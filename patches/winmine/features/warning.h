// Marks a board that may need a guess.
#ifndef PATCHES_WINMINE_FEATURES_WARNING_H
#define PATCHES_WINMINE_FEATURES_WARNING_H

// The mark stays until the next game.
void warn_of_guesswork(void);

#endif
