// Compares the access keys of a language with the English ones, and with each other.
#include "patcher/tables/access_keys.h"

enum { NO_KEY = 0, MISPLACED = 1 };

// For the Latin and Cyrillic alphabets.
static uint32_t upper_case(uint32_t key) {
    bool is_lower =
        (key >= 'a' && key <= 'z') || (key >= 0xe0 && key <= 0xfe) || (key >= 0x430 && key < 0x450);
    return is_lower ? key - 0x20 : key;
}

static uint32_t access_key(Bytes text) {
    uint32_t key = NO_KEY;
    while (text.size) {
        if (utf8_take(&text) != '&') {
            continue;
        }
        uint32_t marked = utf8_take(&text);
        // Windows shows && as one &.
        if (marked == '&') {
            continue;
        }
        if (marked <= ' ' || key != NO_KEY) {
            return MISPLACED;
        }
        key = upper_case(marked);
    }
    return key;
}

static bool stand_together(const TextEntry *a, const TextEntry *b) {
    return strings_equal(a->menu, b->menu) &&
           (entry_serves(a, b->part) || entry_serves(b, a->part));
}

// Returns what is wrong with the access key of the text at `position`, or NULL.
static const char *key_fault(Context *context, const English *english, const Language *language,
                             size_t position) {
    const TextEntry *entries = english->entries.items;
    uint32_t key = access_key(language->texts[position].text);
    if (access_key(english->language.texts[position].text) == NO_KEY) {
        return key == NO_KEY ? NULL : "should have no &, since it has no access key";
    }
    if (key == NO_KEY || key == MISPLACED) {
        return "should have one &, before its access key";
    }
    for (size_t i = 0; i < position; i++) {
        if (stand_together(&entries[i], &entries[position]) &&
            access_key(language->texts[i].text) == key) {
            return format_string(context, "has the access key of '%s', on line %u", entries[i].name,
                                 language->texts[i].line);
        }
    }
    return NULL;
}

void doubt_access_keys(Context *context, const English *english, Language *language) {
    for (size_t i = 0; i < english->entries.count && !failed(context); i++) {
        unsigned line = language->texts[i].line;
        const char *fault = line ? key_fault(context, english, language, i) : NULL;
        if (fault) {
            const char *doubt = format_string(context, "%s:%u: '%s' %s.", language->path, line,
                                              english->entries.items[i].name, fault);
            APPEND(context, language->doubts, doubt);
        }
    }
}
