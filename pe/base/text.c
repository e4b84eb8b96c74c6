// Text output that is safe to print, and small string helpers.
#include "pe/base/text.h"

#include <string.h>

Text text_in(char *storage, size_t capacity) {
    storage[0] = '\0';
    return (Text){.data = storage, .capacity = capacity};
}

static inline void put_byte(Text *text, uint32_t byte) {
    // Storage counts as full early, at the start of a character, so that none is split.
    bool continues = (byte & 0xc0) == 0x80;
    bool full = text->size + (continues ? 1 : TEXT_SLACK - 1) >= text->capacity;
    if (full && text->drain) {
        text->drain(text);
        text->size = 0;
    }
    if (text->drain || (!full && text->size == text->wanted)) {
        text->data[text->size++] = (char)byte;
        text->data[text->size] = '\0';
    }
    text->wanted++;
}

void text_put(Text *text, const char *string) {
    while (*string) {
        put_byte(text, (uint8_t)*string++);
    }
}

void text_put_character(Text *text, uint32_t character) {
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    put_byte(text, leads[more] | character >> 6 * more);
    while (more--) {
        put_byte(text, 0x80 | (character >> 6 * more & 0x3f));
    }
}

static uint32_t unit_at(Bytes units, size_t at, bool big_endian) {
    uint32_t unit = bytes_u16(units, at);
    return big_endian ? (unit >> 8 | unit << 8) & 0xffff : unit;
}

void text_put_utf16(Text *text, Bytes units, bool big_endian) {
    for (size_t at = 0; at + 2 <= units.size; at += 2) {
        uint32_t unit = unit_at(units, at, big_endian);
        uint32_t next = unit_at(units, at + 2, big_endian);
        if ((unit & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            text_put_character(text, 0x10000 + ((unit & 0x3ff) << 10 | (next & 0x3ff)));
            at += 2;
        } else {
            text_put_character(text, (unit & 0xf800) == 0xd800 ? REPLACEMENT_CHARACTER : unit);
        }
    }
}

static void put_number(Text *text, uint64_t value, unsigned base, size_t width) {
    char digits[20];
    size_t count = 0;
    do {
        digits[count++] = "0123456789abcdef"[value % base];
        value /= base;
    } while (value || count < width);
    while (count) {
        put_byte(text, (uint8_t)digits[--count]);
    }
}

void text_put_hex(Text *text, Bytes bytes, const char *separator) {
    for (size_t i = 0; i < bytes.size; i++) {
        text_put(text, i ? separator : "");
        put_number(text, bytes.data[i], 16, 2);
    }
}

static size_t bytes_after_lead(uint32_t lead) {
    if (lead >= 0xf0) {
        return 3;
    }
    if (lead >= 0xe0) {
        return 2;
    }
    return lead >= 0xc0 ? 1 : 0;
}

uint32_t utf8_take(Bytes *rest) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = bytes_u8(*rest, 0);
    size_t more = bytes_after_lead(lead);
    uint32_t character = more ? lead & (0x3fu >> more) : lead;
    bool valid = lead < 0x80 || (more && lead < 0xf8);
    for (size_t i = 1; i <= more; i++) {
        valid = valid && (bytes_u8(*rest, i) & 0xc0) == 0x80;
        character = character << 6 | (bytes_u8(*rest, i) & 0x3f);
    }
    valid = valid && character >= least[more] && character <= 0x10ffff &&
            (character & ~0x7ffu) != 0xd800;
    *rest = bytes_from(*rest, valid ? more + 1 : 1);
    return valid ? character : REPLACEMENT_CHARACTER;
}

bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

static void put_escaped(Text *text, Bytes rest, size_t width) {
    size_t count = 0;
    for (; rest.size; count++) {
        if (rest.data[0] >= ' ' && rest.data[0] <= '~') {
            put_byte(text, rest.data[0]);
            rest = bytes_from(rest, 1);
            continue;
        }
        uint32_t character = utf8_take(&rest);
        if (is_control(character)) {
            text_put(text, character > 0xff ? "\\u" : "\\x");
            put_number(text, character, 16, 2);
        } else {
            text_put_character(text, character);
        }
    }
    for (; count < width; count++) {
        put_byte(text, ' ');
    }
}

// Writes the value for the conversion that `at` starts, and returns its last character.
static const char *put_value(Text *text, const char *at, va_list *values) {
    if (*at == 's') {
        put_escaped(text, bytes_of_string(va_arg(*values, const char *)), 0);
        return at;
    }
    if (*at == '.' || *at == '-') {
        size_t size = (size_t)va_arg(*values, int);
        const char *string = va_arg(*values, const char *);
        if (*at == '.') {
            put_escaped(text, bytes_of(string, size), 0);
        } else {
            put_escaped(text, bytes_of_string(string), size);
        }
        return at + 2;
    }
    size_t width = *at == '0' ? (size_t)(at[1] - '0') : 0;
    at += width ? 2 : 0;
    uint64_t value = 0;
    if (*at == 'z') {
        value = va_arg(*values, size_t);
        at += 1;
    } else if (*at == 'l') {
        value = va_arg(*values, unsigned long long);
        at += 2;
    } else {
        value = va_arg(*values, unsigned);
    }
    put_number(text, value, *at == 'x' ? 16 : 10, width);
    return at;
}

void text_format_list(Text *text, const char *format, va_list values) {
    va_list rest;
    va_copy(rest, values);
    for (const char *at = format; *at; at++) {
        if (*at == '%') {
            at = put_value(text, at + 1, &rest);
        } else {
            put_byte(text, (uint8_t)*at);
        }
    }
    va_end(rest);
}

void text_format(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_format_list(text, format, values);
    va_end(values);
}

static int fold(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool starts_like(const char *string, const char *start) {
    while (*start && fold(*string) == fold(*start)) {
        string++;
        start++;
    }
    return !*start;
}

bool strings_alike(const char *a, const char *b) {
    return starts_like(a, b) && !a[strlen(b)];
}

bool string_ends_like(const char *string, const char *end) {
    size_t size = strlen(string);
    size_t end_size = strlen(end);
    return size >= end_size && starts_like(string + size - end_size, end);
}

bool string_holds_like(const char *string, const char *part) {
    while (*string && !starts_like(string, part)) {
        string++;
    }
    return *string != '\0';
}
