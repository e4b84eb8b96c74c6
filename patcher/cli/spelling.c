// Case, titles and typing mistakes.
#include "patcher/cli/spelling.h"

enum { LONGEST = 40 };

static unsigned least(unsigned a, unsigned b) {
    return a < b ? a : b;
}

static bool same_letter(Bytes a, size_t i, Bytes b, size_t j) {
    return (a.data[i] | 0x20) == (b.data[j] | 0x20);
}

// How many letters must be added, dropped, changed or swapped to make one into the other.
static unsigned distance(Bytes a, Bytes b) {
    unsigned steps[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            unsigned best = (unsigned)(i + j);
            if (i && j) {
                best = least(least(steps[i - 1][j], steps[i][j - 1]) + 1,
                             steps[i - 1][j - 1] + !same_letter(a, i - 1, b, j - 1));
            }
            if (i > 1 && j > 1 && same_letter(a, i - 1, b, j - 2) &&
                same_letter(a, i - 2, b, j - 1)) {
                best = least(best, steps[i - 2][j - 2] + 1);
            }
            steps[i][j] = best;
        }
    }
    return steps[a.size][b.size];
}

const char *suggest(Context *context, const char *word, Strings names) {
    Bytes typed = bytes_limit(bytes_of_string(word), LONGEST);
    unsigned nearest = typed.size > 5 ? 3 : 2;
    const char *best = NULL;
    for (size_t i = 0; i < names.count; i++) {
        unsigned steps = distance(typed, bytes_limit(bytes_of_string(names.items[i]), LONGEST));
        if (steps < nearest) {
            nearest = steps;
            best = names.items[i];
        }
    }
    return best ? format_string(context, " Did you mean '%s'?", best) : "";
}

const Game *parse_game_name(Context *context, const Catalog *catalog, const char *word) {
    const Game *meant = find_game(catalog, word);
    Strings names = {0};
    for (EACH(const Game, game, catalog->games)) {
        if (!meant && (strings_alike(game->name, word) || strings_alike(game->title, word))) {
            meant = game;
        }
        APPEND(context, names, game->name);
        APPEND(context, names, game->title);
    }
    if (!meant) {
        fail(context, STATUS_USAGE, "there is no game '%s'.%s 'patcher list' shows them all.", word,
             suggest(context, word, names));
    }
    return failed(context) ? NULL : meant;
}

const Patch *parse_patch_name(const Catalog *catalog, const char *game, const char *word) {
    const Patch *meant = find_choice(catalog, game, word);
    for (EACH(const Patch, patch, catalog->patches)) {
        if (!meant && strings_alike(patch->name, word)) {
            meant = find_choice(catalog, game, patch->name);
        }
    }
    return meant;
}

bool check_patch_name(Context *context, const char *name) {
    if (!*name || *name == '.' || *name == '-' || !is_name(name)) {
        fail(context, STATUS_USAGE,
             "a patch cannot be named '%s'. Start with a letter, and go on with letters, digits, "
             "'_' and '-'.",
             name);
    }
    return !failed(context);
}
