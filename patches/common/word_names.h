// The ids of the texts of [common]. Written by `make binaries` from patches/languages/en.txt.
#ifndef PATCHES_COMMON_WORD_NAMES_H
#define PATCHES_COMMON_WORD_NAMES_H

enum {
    WORD_DIALOG_FONT = 0x6e069403,
    WORD_OK = 0x663437af,
    WORD_NAME = 0x0d39bde6,
    WORD_DATE = 0x5472dc59,
    WORD_CTRL_KEY = 0x6487be28,
    WORD_SHIFT_KEY = 0x740b40b7,
    WORD_SPACE_KEY = 0x5f79fad5,
    WORD_ENTER_KEY = 0x5bde54ed,
    WORD_ENGLISH_HINT = 0x0c2c1175,
    WORD_HOW_TO_PLAY_HINT = 0x550cf83a,
    WORD_HELP_KEYS = 0x0f08bdef,
    WORD_HELP_SWITCHES = 0x1201c2c7,
    WORD_HELP_OTHERS = 0x3493def8,
    WORD_HELP_LINE = 0x4497481d,
    WORD_ABOUT_TITLE = 0x12cf3a03,
    WORD_ABOUT_VERSION = 0x019ce28d,
    WORD_ABOUT_PATCHES = 0x3b9373cf,
    WORD_EXTRAS = 0x74de996e,
    WORD_ENGLISH = 0x14fa0c1b,
    WORD_HOW_TO_PLAY = 0x7e238ee6,
    WORD_ABOUT_GAME = 0x14835a41,
    WORD_YOUR_NAME = 0x181bb5ac,
    WORD_RESET = 0x650d33c0,
};

#endif
