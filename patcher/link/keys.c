// Brings "Ctrl+Z" of a table and "WITH_CTRL | 'Z'" of a source into one form, to compare them.
#include "patcher/link/keys.h"

typedef struct {
    bool with_ctrl;
    bool with_shift;
    const char *name; // Such as "Z" or "F7".
    const Patch *patch;
} Key;

typedef LIST(Key) Keys;

static const char *without_prefix(const char *word, const char *prefix) {
    Bytes start = bytes_of_string(prefix);
    return bytes_start_with(bytes_of_string(word), start) ? word + start.size : word;
}

// A text that is not one key, such as "Click a mine", adds nothing.
static void add_key(Context *context, Keys *keys, const Patch *patch, const char *text) {
    Strings words = split_string(context, text, " +|()'");
    Key key = {.patch = patch};
    size_t names = 0;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = without_prefix(words.items[i], "WITH_");
        word = without_prefix(without_prefix(word, "VK_"), "OEM_");
        if (strings_alike(word, "Ctrl")) {
            key.with_ctrl = true;
        } else if (strings_alike(word, "Shift")) {
            key.with_shift = true;
        } else if (!strings_equal(word, "MAY_REPEAT")) {
            key.name = strings_equal(word, "RETURN") ? "Enter" : word;
            names++;
        }
    }
    if (names == 1) {
        APPEND(context, *keys, key);
    }
}

static Keys list_keys(const Program *program, const Payloads *payloads) {
    Context *context = program->context;
    Keys keys = {0};
    for (EACH(const Member, member, program->plan->members)) {
        for (EACH(const Control, control, member->patch->controls)) {
            Strings each = split_string(context, control->press, ",");
            for (size_t i = 0; i < each.count; i++) {
                add_key(context, &keys, member->patch, each.items[i]);
            }
        }
    }
    for (size_t i = 0; i < payloads->units.count; i++) {
        const Unit *unit = payloads->units.items[i];
        for (size_t j = 0; j < unit->annotations.keys.count; j++) {
            add_key(context, &keys, unit->member->patch, unit->annotations.keys.items[j]);
        }
    }
    return keys;
}

static bool has_a_users_patch(const Plan *plan) {
    for (EACH(const Member, member, plan->members)) {
        if (!member->patch->is_built_in) {
            return true;
        }
    }
    return false;
}

void note_shared_keys(Program *program, const Payloads *payloads) {
    Context *context = program->context;
    if (!has_a_users_patch(program->plan)) {
        return;
    }
    Keys keys = list_keys(program, payloads);
    Index seen = {0};
    for (size_t i = 0; i < keys.count; i++) {
        const Key *key = &keys.items[i];
        const char *name = format_string(context, "%s%s%s", key->with_ctrl ? "Ctrl+" : "",
                                         key->with_shift ? "Shift+" : "", key->name);
        const char *folded = lower_case(context, name);
        const IndexEntry *first = index_find(seen, folded);
        const Patch *other = first ? keys.items[first->at].patch : key->patch;
        if (other != key->patch && !(other->is_built_in && key->patch->is_built_in)) {
            add_note(program, format_string(context,
                                            "Patches '%s' and '%s' both use the key %s, and only "
                                            "one of them will get it.",
                                            other->name, key->patch->name, name));
        }
        index_add(context, &seen, folded, i);
    }
}
