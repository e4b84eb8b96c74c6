// Compares the placeholders of two texts.
#include "patcher/tables/placeholders.h"

#include "pe/base/buffer.h"

// Any letter after a % counts, so that one which the game does not know is noticed too.
static const char *list_placeholders(Context *context, Bytes text) {
    Buffer list = {.context = context};
    for (size_t at = 0; at < text.size; at++) {
        uint8_t next = bytes_u8(text, at + 1);
        bool is_letter = (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z');
        if (text.data[at] == '%' && (is_letter || next == '%')) {
            buffer_put(&list, bytes_of((uint8_t[]){' ', '%', next}, 3));
        }
    }
    return list.size ? copy_string(context, bytes_from(buffer_bytes(&list), 1)) : "none";
}

bool check_placeholders(Context *context, Place place, Bytes text, Bytes english) {
    const char *own = list_placeholders(context, text);
    const char *wanted = list_placeholders(context, english);
    if (!strings_equal(own, wanted)) {
        fail_at(context, place,
                "this text must have the placeholders of the English one, in their order: %s. It "
                "has: %s",
                wanted, own);
    }
    return !failed(context);
}
