// Keeps all but classic games out of the game's own Best Times, and ends the worried look that
// follows a refused move.
#include "patches/winmine/helpers/referee.h"

#include "patches/winmine/internals.h"

enum contest contest;

// The game records no time for a custom board, so that is the level it sees while it makes a move
// that may win. This works even in a build whose compiler copied the winning code into each move.
// With `move` in a register each wrapper is a mere jump, which leaves room in XP's cave.
static __attribute__((noinline, regparm(1))) void GAME_CALL play(Move move, int x, int y) {
    uint16_t real_level = level;
    if (contest != CONTEST_CLASSIC) {
        level = LEVEL_CUSTOM;
    }
    move(x, y);
    level = real_level;
    if (face == FACE_WORRIED) {
        face = FACE_NORMAL;
        InvalidateRect(main_window, NULL, FALSE); // The game draws no face after a right click.
    }
}

WRAPPER_FOR(step, void, referee_step, (int x, int y)) {
    play(next_referee_step, x, y);
}

WRAPPER_FOR(chord, void, referee_chord, (int x, int y)) {
    play(next_referee_chord, x, y);
}

WRAPPER_FOR(mark, void, referee_mark, (int x, int y)) {
    play(next_referee_mark, x, y);
}

WRAPPER_FOR(new_game, void, referee_new_game, (void)) {
    contest = CONTEST_CLASSIC;
    next_referee_new_game();
}
