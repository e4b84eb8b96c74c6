// Takes back moves, by the log of what each has changed.
#include "patches/winmine/helpers/board_copy.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/game_menu.h"
#include "patches/winmine/helpers/recorder.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/word_names.h"

static bool can_take_back(void) {
    return this_undo_log.count > 0 && board_is_at_hand();
}

// Taking back a flag costs nothing, since a right click does the same.
static void take_back(void) {
    struct position position;
    bool had_ended = game_has_ended();
    int formerly_opened = opened;
    if (opened > 0) {
        this_round.mines_are_fixed = true;
    }
    read_position(&position);
    undo_log_take_back(&this_undo_log, &position, &this_recording);
    play_on_from(&position);
    clock_running = seconds > 0;
    if (had_ended || opened != formerly_opened) {
        rule_out_record(word(WORD_HAD_UNDO));
    }
    board_changed();
}

WRAPPER_FOR(write_footer, void, name_practice_keys, (void)) {
    if (face == FACE_LOST) {
        footer_say(word(WORD_UNDO_KEY));
        footer_say(word(WORD_RETRY_KEY));
    }
    next_name_practice_keys();
}

WRAPPER_FOR(add_commands, void, take_back_add_commands, (void)) {
    add_everyday_command((Command){.label = word(WORD_UNDO),
                                   .hint = word(WORD_UNDO_HINT),
                                   .key = 'Z' | WITH_CTRL | MAY_REPEAT,
                                   .run = take_back,
                                   .is_available = can_take_back});
    next_take_back_add_commands();
}
