// Reads and checks the language tables. docs/languages.md gives their format.
#ifndef PATCHER_EMBED_LANGUAGE_H
#define PATCHER_EMBED_LANGUAGE_H

#include <stdbool.h>

enum { MOST_ENTRIES = 768, NAME_ROOM = 48, TEXT_ROOM = 1500 };

typedef struct {
    char part[NAME_ROOM];  // "language", "common", or a game
    char place[NAME_ROOM]; // the menu or dialog within which access keys must differ
    char name[NAME_ROOM];
    char text[TEXT_ROOM]; // UTF-8, with its escapes resolved
    int units;            // of UTF-16
    int line;
} Entry;

typedef struct {
    const char *path;
    Entry entries[MOST_ENTRIES];
    int count;
} Language;

// How many mistakes have been reported.
extern int mistakes;

void report(const Language *language, int line, const char *format, ...);

void read_language(Language *language, const char *path);

// Reports what is unknown or unlike the English, and access keys that clash.
void check_language(const Language *language, const Language *english);

// A missing text is no mistake for the game, which shows the English one.
void report_missing_texts(const Language *language, const Language *english);

// The entry of the same part and name as `other`, or NULL.
const Entry *find_entry(const Language *language, const Entry *other);

bool is_in_part(const Entry *entry, const char *part);

// Whether some game has both texts.
bool share_a_game(const Entry *a, const Entry *b);

#endif
