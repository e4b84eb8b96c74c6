// Splits a table into lines and words.
//
// A take_ function that meets something else records the error and returns an empty value, so a
// line can be read straight through and judged at its end.
#ifndef PATCHER_TABLES_LEXER_H
#define PATCHER_TABLES_LEXER_H

#include "patcher/tables/source.h"

bool is_name(const char *text);
// A copy with "_" for each character that C does not allow in a name.
const char *as_identifier(Context *context, const char *text);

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
// Fails at the value that was taken last.
bool fail_expecting(Lexer *lexer, const char *what);
// Fails at the next value, which should have been one of these.
void expect_one_of(Lexer *lexer, Strings words);

#endif
