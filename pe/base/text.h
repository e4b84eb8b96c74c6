// Writes UTF-8 text into fixed storage, and compares and decodes strings.
//
// Most text that we print comes from files, so `%s` always escapes what a terminal could act on.
#ifndef PE_BASE_TEXT_H
#define PE_BASE_TEXT_H

#include "pe/base/bytes.h"

#include <stdarg.h>
#include <string.h>

#if defined(__clang__)
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

enum { REPLACEMENT_CHARACTER = 0xfffd };

typedef struct Text {
    char *data;
    size_t capacity;
    size_t size;   // Bytes held. A terminator always follows them.
    size_t wanted; // Bytes given, held or not.
    // Empties full storage, between characters. Without it, what does not fit is dropped.
    void (*drain)(struct Text *text);
} Text;

// The storage needs TEXT_SLACK bytes more than the text that it is to hold.
enum { TEXT_SLACK = 5 };
Text text_in(char *storage, size_t capacity);

// Appends `string` as it is.
void text_put(Text *text, const char *string);
void text_put_character(Text *text, uint32_t character);
void text_put_utf16(Text *text, Bytes units, bool big_endian);
void text_put_hex(Text *text, Bytes bytes, const char *separator);

// Knows %s, %.*s, %-*s, %u, %x, %zu and %llx, and a width of one digit after 0.
PRINTF_LIKE(2) void text_format(Text *text, const char *format, ...);
void text_format_list(Text *text, const char *format, va_list values);

// Takes one character off the front; a byte that starts none gives REPLACEMENT_CHARACTER.
uint32_t utf8_take(Bytes *rest);
// Control codes, and the marks that reorder or break a line.
bool is_control(uint32_t character);

static inline bool strings_equal(const char *a, const char *b) {
    return a[0] == b[0] && strcmp(a, b) == 0;
}
// These fold ASCII case.
bool strings_alike(const char *a, const char *b);
bool string_ends_like(const char *string, const char *end);
bool string_holds_like(const char *string, const char *part);

#endif
