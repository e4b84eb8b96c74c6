// A type or an id is a number or a name, and the usual types have words of their own.
#include "patcher/tables/resource_keys.h"
#include "patcher/tables/escapes.h"
#include "patcher/tables/values.h"
#include "pe/base/buffer.h"

static const Word types[] = {
    {"bitmap", PE_TYPE_BITMAP},
    {"icon", PE_TYPE_ICON},
    {"menu", PE_TYPE_MENU},
    {"dialog", PE_TYPE_DIALOG},
    {"accelerators", PE_TYPE_ACCELERATORS},
    {"rcdata", PE_TYPE_DATA},
    {"version", PE_TYPE_VERSION},
    {"manifest", PE_TYPE_MANIFEST},
    {0},
};

// Windows seeks a name in upper case.
static PeKey take_key(Lexer *lexer, const char *what) {
    if (number_comes_next(lexer)) {
        return (PeKey){.number = (uint32_t)take_number(lexer, what, UINT16_MAX)};
    }
    bool is_quoted = lexer_has_more(lexer) && lexer->place.line.data[lexer->at] == '"';
    Buffer name = {.context = lexer->context};
    if (is_quoted) {
        buffer_put(&name, take_escaped(lexer, true));
    } else {
        for (const char *at = take_name(lexer, what); *at; at++) {
            bool is_lower = *at >= 'a' && *at <= 'z';
            buffer_put_number(&name, (uint8_t)(is_lower ? *at - 'a' + 'A' : *at), 2);
        }
    }
    if (name.size == 0 || name.size > UINT16_MAX) {
        fail_at(lexer->context, lexer->place, "expected %s", what);
    }
    return (PeKey){.name = buffer_bytes(&name)};
}

PeKey take_resource_type(Lexer *lexer) {
    bool is_quoted = lexer_has_more(lexer) && lexer->place.line.data[lexer->at] == '"';
    for (const Word *type = types; !is_quoted && type->word; type++) {
        if (take_if(lexer, type->word)) {
            return (PeKey){.number = (uint32_t)type->value};
        }
    }
    return take_key(lexer, "a type such as bitmap");
}

PeKey take_resource_id(Lexer *lexer) {
    return take_key(lexer, "the resource's id");
}

static const char *key_words(Context *context, PeKey key) {
    return key.name.size ? escaped(context, key.name) : format_string(context, "%u", key.number);
}

const char *resource_words(Context *context, PeKey type, PeKey id) {
    const Word *known = types;
    while (known->word && !pe_keys_equal(type, (PeKey){.number = (uint32_t)known->value})) {
        known++;
    }
    const char *first = known->word ? known->word : key_words(context, type);
    first = join_strings(context, first, " ");
    return join_strings(context, first, key_words(context, id));
}
