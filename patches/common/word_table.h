// One game's texts in every language. The linker makes this table from patches/languages and from
// the mods' `words` lines, in patcher/link/word_table.c.
#ifndef PATCHES_COMMON_WORD_TABLE_H
#define PATCHES_COMMON_WORD_TABLE_H

#include "patches/common/payload.h"

typedef struct {
    LANGID ids[4]; // of its editions; one with no sublanguage stands for all
    int points;    // of the dialogs' font
    int start;     // in word_texts
} Language;

// The name of the game's table, such as "winmine".
extern const char patcher_game[];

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
