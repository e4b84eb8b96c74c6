// One game's texts in every language. `make binaries` compiles them from patches/languages into
// that game's word_table.o, which holds no address and so costs the linker one copy.
#ifndef PATCHES_COMMON_WORD_TABLE_H
#define PATCHES_COMMON_WORD_TABLE_H

#include "patches/common/settings.h"

typedef struct {
    LANGID ids[4]; // of its editions; one with no sublanguage stands for all
    int points;    // of the dialogs' font
    int start;     // in word_texts
} Language;

// Where the game keeps the switch to English.
extern const WCHAR word_settings_key[];

// English is the first.
extern const Language word_languages[];
extern const int word_language_count, word_count;

// For each language in turn, each text in UTF-8 and a zero. A text that it lacks is empty.
extern const uint8_t word_texts[];

typedef struct {
    int id;    // a WORD_ name
    int start; // in word_room
} WordPlace;

// Each text has a place in the room that is large enough for it in any language. The places are in
// the order of the texts.
extern WCHAR word_room[];
extern const WordPlace word_places[];

#endif
