// The lines have the syntax of a table, and follow the object's last part, its string table.
#include "patcher/link/annotations.h"

#include "patcher/tables/keywords.h"
#include "patcher/tables/values.h"
#include "pe/image.h"

static void read_source_sum(Lexer *lexer, void *table) {
    Annotations *annotations = table;
    annotations->source_sum = (uint32_t)take_number(lexer, "a sum", UINT32_MAX);
    annotations->has_source_sum = !failed(lexer->context);
}

static void read_wrapper(Lexer *lexer, void *table) {
    DeclaredWrapper wrapper = {.function = take_name(lexer, "a function")};
    wrapper.site = take_name(lexer, "a site");
    APPEND(lexer->context, ((Annotations *)table)->wrappers, wrapper);
}

static void read_key(Lexer *lexer, void *table) {
    const char *key = take_word(lexer, "a key");
    APPEND(lexer->context, ((Annotations *)table)->keys, key);
}

static void read_exports(Lexer *lexer, void *table) {
    Exports exports = {.dll = take_name(lexer, "a DLL")};
    while (lexer_has_more(lexer)) {
        const char *function = take_name(lexer, "a function");
        APPEND(lexer->context, exports.functions, function);
    }
    APPEND(lexer->context, ((Annotations *)table)->exports, exports);
}

Annotations read_annotations(Context *context, Bytes object) {
    static const Keyword keywords[] = {
        {"source", read_source_sum, 0},
        {"wrapper", read_wrapper, 0},
        {"key", read_key, 0},
        {"exports", read_exports, 0},
        {0},
    };
    Annotations annotations = {0};
    Bytes strings = pe_string_table(object, 0);
    if (!strings.size || failed(context)) {
        return annotations;
    }
    Bytes lines = bytes_from(object, (size_t)(strings.data - object.data) + bytes_u32(strings, 0));
    const char *fault = NULL;
    read_table(context, (Source){.path = "", .contents = lines},
               (Grammar){.keywords = keywords, .fault = &fault}, &annotations);
    take_error(context);
    return annotations;
}

static uint32_t add_to_sum(uint32_t sum, uint8_t byte) {
    sum ^= (uint32_t)byte << 24;
    for (int bit = 0; bit < 8; bit++) {
        sum = (sum << 1) ^ (sum >> 31 ? 0x04c11db7 : 0);
    }
    return sum;
}

// POSIX defines it as a CRC of the bytes and then of their count.
uint32_t sum_of_source(Bytes text) {
    uint32_t sum = 0;
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] != '\r') {
            sum = add_to_sum(sum, text.data[i]);
            count++;
        }
    }
    for (; count; count >>= 8) {
        sum = add_to_sum(sum, (uint8_t)count);
    }
    return ~sum;
}
