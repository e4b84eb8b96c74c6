// Replaces the game's mines, at the first click, with those of the patch that wants to deal.
#include "patches/winmine/helpers/redeal.h"

#include "patches/winmine/helpers/round.h"

// The player has chosen Classic.
HOOK_END(deal_around, enum contest, keep_classic_deal,
         (struct deal_field * field, int x, int y, struct deal_random *random)) {
    (void)field, (void)x, (void)y, (void)random;
    return CONTEST_CLASSIC;
}

// The game's own deal, which the player has not seen, is our source of chance. So fixing the game's
// seed also fixes these boards.
static void stir_in_board(struct deal_random *random) {
    for (int y = 1; y <= height; y++) {
        uint32_t row = 0;
        for (int x = 1; x <= width; x++) {
            row = row << 1 | cell_has_mine(x, y);
        }
        deal_random_stir(random, row);
    }
}

static void redeal(int click_x, int click_y) {
    static struct deal_field field;
    static struct deal_random random;
    field.width = width;
    field.height = height;
    field.mines = mines;
    stir_in_board(&random);
    enum contest dealt = deal_around(&field, click_x - 1, click_y - 1, &random);
    if (dealt == CONTEST_CLASSIC) {
        return;
    }
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            cell_set_mine(x, y, field.mine[y - 1][x - 1]);
        }
    }
    // Settled here, so that another choice later cannot move a win to another table.
    this_round.dealing = dealt;
    if (contest != CONTEST_NONE) {
        contest = dealt;
    }
}

WRAPPER_FOR(step, void, redeal_step, (int x, int y)) {
    if (mines_may_move()) {
        redeal(x, y);
    }
    next_redeal_step(x, y);
}
