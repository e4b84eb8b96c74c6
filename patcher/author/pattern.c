// Reads a pattern, and tries it at every offset.
#include "patcher/author/pattern.h"

#include "patcher/identify/code_hash.h"
#include "patcher/tables/lexer.h"
#include "patcher/tables/values.h"

static bool is_gap(char c) {
    return (uint8_t)c <= ' ' || c == ',';
}

static bool take_digit(Pattern *pattern, char digit, int shift) {
    unsigned value = digit_value((uint8_t)digit);
    if (value < 16) {
        pattern->values[pattern->size] |= (uint8_t)(value << shift);
        pattern->masks[pattern->size] |= (uint8_t)(15 << shift);
    }
    return value < 16 || digit == '?';
}

bool read_pattern(Context *context, const char *text, Pattern *pattern) {
    *pattern = (Pattern){0};
    bool is_valid = true;
    for (const char *at = text; is_valid && *at; at++) {
        if (is_gap(*at)) {
            continue;
        }
        is_valid = pattern->size < LONGEST_PATTERN && take_digit(pattern, *at, 4);
        // A question mark by itself stands for a whole byte.
        if (is_valid && !(*at == '?' && is_gap(at[1]))) {
            at++;
            is_valid = take_digit(pattern, *at, 0);
        }
        pattern->size++;
    }
    if (!is_valid || bytes_are_zero(bytes_of(pattern->masks, pattern->size))) {
        return fail(context, STATUS_USAGE,
                    "'%s' is not a pattern. Before the files, give up to 256 bytes in hex, in "
                    "quotes. ?? matches any byte, as in \"ff 05 ?? ??\".",
                    text);
    }
    return true;
}

static bool matches_at(const Pattern *pattern, const uint8_t *bytes) {
    size_t i = 0;
    while (i < pattern->size && (bytes[i] & pattern->masks[i]) == pattern->values[i]) {
        i++;
    }
    return i == pattern->size;
}

bool find_matches(Context *context, const PeImage *image, const Pattern *pattern,
                  Matches *matches) {
    *matches = (Matches){0};
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        Bytes bytes =
            holds_only_resources(image, section) ? (Bytes){0} : pe_bytes_at(image, section->rva);
        for (uint32_t at = 0; at + pattern->size <= bytes.size && matches->count <= MOST_MATCHES;
             at++) {
            if (matches_at(pattern, bytes.data + at)) {
                APPEND(context, *matches, section->rva + at);
            }
        }
    }
    if (matches->count > MOST_MATCHES) {
        fail(context, STATUS_USAGE, "the pattern has over 1,000 matches. Give more of its bytes.");
    }
    return !failed(context);
}
