// Looks up the names of the levels and the ways of dealing.
#include "patches/winmine/helpers/names.h"

#include "patches/winmine/word_names.h"

const WCHAR *level_name(int which_level) {
    static const int names[] = {WORD_BEGINNER, WORD_INTERMEDIATE, WORD_EXPERT, WORD_CUSTOM};
    return word(names[which_level]);
}

const WCHAR *dealing_name(int dealing) {
    static const int names[] = {WORD_DEALT_CLASSIC, WORD_DEALT_OPENING, WORD_DEALT_NO_GUESS};
    return word(names[dealing]);
}
