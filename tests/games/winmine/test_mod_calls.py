"""The calls of patches/winmine/mod.h and patches/common/remember.h, made by a compiled mod."""

import functools

from harness import on_builds
from harness import win32 as w
from mods.compiling import compiled, with_mod, write_mod

from .case import BUILDS, KEY, MAIN_BUILDS, MinesTest, begin
from .player import NEW_GAME, WON

LINES = "needs commands mod remember\nwrap add_commands add_solve\nimport user32.dll wsprintfW\n"
SOURCE = r"""
#include "patches/common/remember.h"
#include "patches/winmine/mod.h"

static void solve(void) {
    WCHAR text[40];
    remember_number(L"Zoom", recall_number(L"Zoom", 1) - 1);
    wsprintfW(text, L"100%%s left: %d", recall_number(L"Zoom", 7));
    mark_as_helped();
    show_message(text);
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            if (game_is_in_play() && !cell_has_mine(x, y) && !cell_is_opened(x, y)) {
                step(x, y);
            }
        }
    }
}

static void say_much(void) {
    static WCHAR text[1000];
    for (int i = 0; i < COUNT_OF(text) - 1; i++) {
        text[i] = L'x';
    }
    show_message(text);
}

static void say_nothing(void) {
    show_message(NULL);
}

WRAPPER_FOR(add_commands, void, add_solve, (void)) {
    command_add(&(Command){.label = L"Solve", .key = VK_F9, .run = solve});
    command_add(&(Command){.key = 'M', .run = say_much});
    command_add(&(Command){.key = 'N', .run = say_nothing});
    next_add_solve();
}
"""


@functools.cache
def solve_key():
    return compiled(write_mod("solve", LINES, SOURCE))


@on_builds("winmine", BUILDS, "solve")
@on_builds("winmine", MAIN_BUILDS, ("solve,opening,safe", "all"))
class SolveKey(MinesTest):
    def setUp(self):
        super().setUp()
        self.program = with_mod(self.program, solve_key(), self.program.patches)

    def test_a_helped_win_sets_no_record_and_the_next_game_counts(self):
        player = self.play_classic()
        begin(player)
        player.game.press(w.VK_F9)
        self.assertEqual((player["face"], player.status()), (WON, "Classic  0.00 s  no record"))
        self.assertEqual(player.footer()[-1], "No record: you had help.")
        self.assert_win_sets_no_record(player)
        self.assert_clean_win_enters_best_times(player)

    def test_help_before_the_first_click_outlasts_a_new_deal(self):
        player = self.play()
        player.game.press(w.VK_F9)
        self.assert_win_sets_no_record(player)
        self.assertEqual(self.stored_times(), {})

    def test_a_message_outlasts_the_mods_own_moves_but_not_the_players(self):
        player = self.play_classic()
        begin(player)
        usual = player.footer()
        for clear in (lambda: player.right_click((9, 9)), lambda: player.game.press("N"),
                      lambda: player.window.command(NEW_GAME)):
            player.game.press("M")
            player.game.tick(2)
            self.assertEqual(player.footer(), ["x" * 100, *usual])
            clear()
            self.assertEqual(player.footer(), usual)
        player.game.press(w.VK_F9)
        self.assertEqual(player.footer()[0], "100%s left: 0")

    def test_a_number_is_remembered_apart_from_our_settings(self):
        for number in 0, -1:
            player = self.play()
            player.game.press(w.VK_F9)
            self.assertEqual(player.footer()[0], f"100%s left: {number}")
            player.game.kill()
        self.assertEqual(self.registry.get(KEY, "Zoom"), 1)
