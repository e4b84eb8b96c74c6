// The language files that are built in.
#ifndef PATCHER_TABLES_LANGUAGES_H
#define PATCHER_TABLES_LANGUAGES_H

#include "patcher/tables/catalog.h"
#include "patcher/tables/language_file.h"

typedef struct {
    Source english_file;
    English english;
    LIST(Language) all; // English is the first.
} Languages;

// `all` stays empty if the catalog has no texts for the game, as for a user's own program.
bool read_languages(Context *context, const Catalog *catalog, const char *game,
                    Languages *languages);

// The language that an edition with this Windows language id gets. It is NULL if there is none, and
// the game then shows English.
Language *find_language(const Languages *languages, uint32_t id);

// A language file for a translator to start from: the game's texts as an edition with this id shows
// them, with the English file's comments. It is empty if the game has no texts.
Bytes starting_words(Context *context, const Catalog *catalog, const char *game, uint32_t id);

#endif
