// Reads a language file, which holds the texts that the patches show. docs/languages.md gives the
// format.
//
// The English file says which texts there are. Any other file is read against it.
#ifndef PATCHER_TABLES_LANGUAGE_FILE_H
#define PATCHER_TABLES_LANGUAGE_FILE_H

#include "patcher/tables/lexer.h"
#include "pe/base/index.h"

enum { MOST_LANGUAGE_IDS = 4 };

// The text of one `name = text` line, in UTF-8, with its \n as it was written.
typedef struct {
    Bytes text;
    unsigned line;
} Translation;

typedef struct {
    const char *path;
    uint16_t ids[MOST_LANGUAGE_IDS]; // Windows language ids, and then zeros.
    uint32_t points;                 // The size of the dialogs' font, or 0 if it is not given.
    Translation *texts; // One for each English entry. It is empty if the file has none.
    Strings doubts;     // What is probably a mistake, but can do no harm.
} Language;

typedef struct {
    const char *part; // "common", or the name of a game.
    const char *menu; // The menu or dialog within which access keys must differ, or "".
    const char *name;
} TextEntry;

typedef struct {
    LIST(TextEntry) entries;
    Index names;
    Language language;
} English;

bool read_english(Context *context, Source source, English *english);
// Fails at a text that would be unsafe to show, unless the file is built in: tests check those.
bool read_language(Context *context, Source source, const English *english, Language *language);

// Whether the game shows this text.
bool entry_serves(const TextEntry *entry, const char *game);
// The number by which payloads ask for a text.
uint32_t text_id(const TextEntry *entry);
// Whether the language is for an edition that has this Windows language id.
bool language_serves(const Language *language, uint32_t id);

#endif
