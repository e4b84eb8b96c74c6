// What the patches say, in the language of the game's edition. A patch table that uses this says
// `needs words`, or `needs commands`. The texts are in patches/languages.
#ifndef PATCHES_COMMON_WORDS_H
#define PATCHES_COMMON_WORDS_H

#include "patches/common/payload.h"
#include "patches/common/word_names.h"

// Takes a WORD_ name. The pointer lasts, and its text follows a change of language.
const WCHAR *word(int id);

// The size of WORD_DIALOG_FONT.
int words_font_points(void);

// Whether the edition has a language of its own among ours, other than English.
bool words_are_translated(void);

// The player's switch, and the name under which it is stored. Call words_load after changing it.
extern bool words_in_english;
#define ENGLISH_SETTING L"English"
void words_load(void);

#endif
