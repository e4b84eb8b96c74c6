// Finds the edition's language, and unpacks its texts.
#include "patches/common/words.h"

#include "patches/common/settings.h"
#include "patches/common/word_table.h"

bool words_in_english;

static const Language *own, *loaded;

static BOOL CALLBACK match_language(HMODULE module, LPCWSTR type, LPCWSTR name, WORD id,
                                    LONG_PTR unused) {
    (void)module, (void)type, (void)name, (void)unused;
    for (int i = 0; i < word_language_count; i++) {
        const Language *language = &word_languages[i];
        for (int j = 0; j < COUNT_OF(language->ids) && language->ids[j]; j++) {
            if (language->ids[j] == id || language->ids[j] == PRIMARYLANGID(id)) {
                own = language;
            }
        }
    }
    return FALSE;
}

static BOOL CALLBACK look_at_menu(HMODULE module, LPCWSTR type, LPWSTR name, LONG_PTR unused) {
    EnumResourceLanguagesW(module, type, name, match_language, unused);
    return FALSE;
}

// By hand, since NT 3.1 knows no UTF-8. The tables were checked, and have no longer sequences.
static const uint8_t *unpack(const uint8_t *in, WCHAR *out) {
    do {
        int unit = *in++;
        if (unit >= 0x80) {
            unit &= 0x1f;
            while ((*in & 0xc0) == 0x80) {
                unit = unit << 6 | (*in++ & 0x3f);
            }
        }
        *out = (WCHAR)unit;
    } while (*out++);
    return in;
}

static void unpack_language(const Language *language) {
    const uint8_t *text = word_texts + language->start;
    for (int i = 0; i < word_count; i++) {
        text = *text ? unpack(text, word_room + word_places[i].start) : text + 1;
    }
}

// English goes first, and so remains wherever the language lacks a text.
void words_load(void) {
    loaded = words_in_english ? word_languages : own;
    unpack_language(word_languages);
    unpack_language(loaded);
}

// On first use, since a patch may have to speak before the game has a window.
static void start(void) {
    if (!own) {
        own = word_languages;
        EnumResourceNamesW(GetModuleHandleW(NULL), RT_MENU, look_at_menu, 0);
        WCHAR key[64];
        wsprintfW(key, SETTINGS_KEY("%.32hs"), patcher_game);
        words_in_english = settings_read(key, ENGLISH_SETTING, false, true, false);
        words_load();
    }
}

const WCHAR *word(int id) {
    start();
    for (int i = 0; i < word_count; i++) {
        if (word_places[i].id == id) {
            return word_room + word_places[i].start;
        }
    }
    return L"";
}

int words_font_points(void) {
    start();
    return loaded->points;
}

bool words_are_translated(void) {
    start();
    return own != word_languages;
}
