// Makes strings, and lists of strings, in the arena.
#include "pe/base/context.h"
#include <string.h>

const char *format_string(Context *context, const char *format, ...) {
    char first_try[128];
    Text text = text_in(first_try, sizeof first_try);
    va_list values;
    va_start(values, format);
    text_format_list(&text, format, values);
    char *storage = allocate_raw(context, text.wanted + TEXT_SLACK);
    if (storage && text.size == text.wanted) {
        memcpy(storage, first_try, text.size + 1);
    } else if (storage) {
        text = text_in(storage, text.wanted + TEXT_SLACK);
        text_format_list(&text, format, values);
    }
    va_end(values);
    return storage ? storage : "";
}

const char *join_bytes(Context *context, Bytes first, Bytes second) {
    uint8_t *storage = allocate_raw(context, first.size + second.size + 1);
    if (!storage) {
        return "";
    }
    store_bytes(storage, first);
    store_bytes(storage + first.size, second);
    storage[first.size + second.size] = '\0';
    return (const char *)storage;
}

const char *join_strings(Context *context, const char *first, const char *second) {
    return join_bytes(context, bytes_of_string(first), bytes_of_string(second));
}

const char *copy_string(Context *context, Bytes bytes) {
    return join_bytes(context, bytes, (Bytes){0});
}

bool strings_hold(Strings strings, const char *string) {
    for (size_t i = 0; i < strings.count; i++) {
        if (strings_equal(strings.items[i], string)) {
            return true;
        }
    }
    return false;
}

void append_strings(Context *context, Strings *list, Strings more) {
    for (size_t i = 0; i < more.count; i++) {
        APPEND(context, *list, more.items[i]);
    }
}

const char *list_strings(Context *context, Strings strings) {
    size_t size = TEXT_SLACK;
    for (size_t i = 0; i < strings.count; i++) {
        size += strlen(strings.items[i]) + 2;
    }
    char *storage = allocate_raw(context, size);
    if (!storage) {
        return "";
    }
    Text text = text_in(storage, size);
    for (size_t i = 0; i < strings.count; i++) {
        text_put(&text, i ? ", " : "");
        text_put(&text, strings.items[i]);
    }
    return storage;
}

const char *lower_case(Context *context, const char *text) {
    size_t size = strlen(text);
    char *copy = allocate(context, size + 1, 1);
    for (size_t i = 0; copy && i < size; i++) {
        bool is_upper = text[i] >= 'A' && text[i] <= 'Z';
        copy[i] = (char)(is_upper ? text[i] - 'A' + 'a' : text[i]);
    }
    return copy ? copy : "";
}

Strings split_string(Context *context, const char *text, const char *separators) {
    Strings parts = {0};
    Bytes set = bytes_of_string(separators);
    while (*text) {
        size_t size = 0;
        while (text[size] && !memchr(set.data, text[size], set.size)) {
            size++;
        }
        if (size) {
            const char *part = copy_string(context, bytes_of(text, size));
            APPEND(context, parts, part);
        }
        text += size ? size : 1;
    }
    return parts;
}
