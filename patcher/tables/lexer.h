// Splits a table into lines and values, and reports errors with file, line and column.
//
// A take_ function that meets something else records the error and returns an empty value, so a
// line can be read straight through and judged at its end.
#ifndef PATCHER_TABLES_LEXER_H
#define PATCHER_TABLES_LEXER_H

#include "pe/base/context.h"
#include "pe/base/sha256.h"

// A table or a payload. The path uses "/".
typedef struct {
    const char *path;
    Bytes contents;
    bool is_built_in;
} Source;

bool is_name(const char *text);
// 16 or more for what is no hex digit.
unsigned digit_value(uint8_t c);

typedef struct {
    const char *path;
    Bytes line;
    unsigned number;
    unsigned at;
} Place;

// An error in a table: STATUS_USAGE, with the line and a caret under the place.
PRINTF_LIKE(3) bool fail_at(Context *context, Place place, const char *format, ...);

typedef struct {
    Context *context;
    Bytes rest;  // The text after this line.
    Place place; // Of the value taken last.
    unsigned at; // In this line.
    bool has_stopped;
} Lexer;

bool lexer_open(Lexer *lexer, Context *context, Source source);
// Moves to the next line, even if that is empty or a comment.
bool lexer_take_line(Lexer *lexer);
// Moves to the next line that has a value.
bool lexer_next_line(Lexer *lexer);
// Requires this line to be used up.
void lexer_end_line(Lexer *lexer);
bool lexer_has_more(Lexer *lexer);
void lexer_skip_line(Lexer *lexer);
// Leaves the lines after this one unread. The table then counts as complete.
void lexer_stop(Lexer *lexer);

// A word that a table may have, and what it means. A list of them ends in one that is all zeros.
typedef struct {
    const char *word;
    int value;
} Word;

// `what` completes the sentence "expected ...".
Bytes take_value(Lexer *lexer, const char *what);
const char *take_word(Lexer *lexer, const char *what);
const char *take_name(Lexer *lexer, const char *what);
const char *take_text(Lexer *lexer, const char *what);
// A number of `width` bytes, which may be negative.
uint64_t take_integer(Lexer *lexer, size_t width);
bool number_comes_next(Lexer *lexer);
uint64_t take_number(Lexer *lexer, const char *what, uint64_t most);
// To the end of the line, or up to one of `enders`, which may be NULL.
Bytes take_bytes(Lexer *lexer, const Word *enders);
Digest take_hash(Lexer *lexer);
// RRGGBB, or "#RRGGBB" in quotes, as 0xRRGGBB.
uint32_t take_rgb(Lexer *lexer);
// Whether `value` is `word` in any case. `word` is in lower case.
static inline bool is_word(Bytes value, const char *word) {
    for (size_t i = 0; i < value.size; i++) {
        uint8_t c = value.data[i];
        if ((c >= 'A' && c <= 'Z' ? c | 0x20 : c) != (uint8_t)word[i]) {
            return false;
        }
    }
    return !word[value.size];
}
// Takes the next value only if it is `word`, in any case.
bool take_if(Lexer *lexer, const char *word);

// Returns the value of the one taken.
int take_one_of(Lexer *lexer, const Word *words);
// Fails at the next value, which should have been one of these.
void expect_one_of(Lexer *lexer, Strings words);

#endif
