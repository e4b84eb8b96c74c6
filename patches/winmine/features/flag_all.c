// Flags exactly the mines, by right-clicking as a player would.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/game_menu.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/winmine.h"
#include "patches/winmine/word_names.h"

// Mines may still move until a cell is opened, and a held tile does not show its mark.
static bool can_flag(void) {
    return game_is_in_play() && opened > 0 && board_is_at_hand();
}

// A right click cycles through three marks, so two reach any of them.
static void mark_until(int x, int y, enum sprite wanted) {
    for (int clicks = 0; clicks < 2 && cell_sprite(x, y) != (int)wanted; clicks++) {
        mark(x, y);
    }
}

static void flag_all(void) {
    rule_out_record(word(WORD_HAD_FLAGS));
    begin_move();
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            if (cell_has_mine(x, y)) {
                mark_until(x, y, SPRITE_FLAG);
            } else if (cell_is_flagged(x, y)) {
                mark_until(x, y, SPRITE_COVERED);
            }
        }
    }
    end_move();
}

WRAPPER_FOR(add_commands, void, flag_all_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_FLAG_ALL),
                           .hint = word(WORD_FLAG_ALL_HINT),
                           .key = VK_F8,
                           .group = GROUP_CHEATS,
                           .submenu = word(WORD_CHEATS),
                           .run = flag_all,
                           .is_available = can_flag});
    next_flag_all_add_commands();
}
