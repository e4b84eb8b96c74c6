// Reads the values of a table that are written in digits: numbers, bytes, hashes and colours.
#ifndef PATCHER_TABLES_VALUES_H
#define PATCHER_TABLES_VALUES_H

#include "patcher/tables/lexer.h"
#include "pe/base/sha256.h"

// 16 or more for what is no hex digit.
unsigned digit_value(uint8_t c);

// A number of `width` bytes, which may be negative.
uint64_t take_integer(Lexer *lexer, size_t width);
bool number_comes_next(Lexer *lexer);
uint64_t take_number(Lexer *lexer, const char *what, uint64_t most);
// To the end of the line, or up to one of `enders`, which may be NULL.
Bytes take_bytes(Lexer *lexer, const Word *enders);
Digest take_hash(Lexer *lexer);
// RRGGBB, or "#RRGGBB" in quotes, as 0xRRGGBB.
uint32_t take_rgb(Lexer *lexer);

#endif
