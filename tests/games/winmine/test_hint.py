"""The `hint` patch. tests/unit/odds_test.c checks the odds themselves."""

import random

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, FIELD, MAIN_BUILDS, REBASED, START, MinesTest, begin
from .player import (BEGINNER, COLOUR, EXPERT, FIRST_LEVEL, LOST, WON, around, tile,
                     tiles_that_differ)

# A click at (9, 9) leaves (1, 1) and (1, 2) covered, and one of them is a mine.
COIN_TOSS = {(1, 1), (3, 1), (3, 2), (1, 3), (2, 3), (3, 3)}


def hint(player):
    """Press H, and return the cell and its risk."""
    player.game.press("H")
    return (player["hint_x"], player["hint_y"]), player["hint_risk"]


def open_the_left(player):
    """Row 3 then shows 1 1 2 1 1 3, and column 6 ends in 3 2 1."""
    begin(player)
    player.click((1, 9))


@on_builds("winmine", BUILDS, ("hint", "all"))
@on_builds("winmine", REBASED, "hint")
class Hint(MinesTest):
    def test_h_marks_a_safe_cell_its_proof_and_the_mines_implied_until_the_next_move(self):
        player = self.play_classic()
        open_the_left(player)
        for _ in "colour", "monochrome":
            plain, state = player.picture(), player.state()
            self.assertEqual(hint(player), ((7, 9), 0))
            self.assertEqual(tiles_that_differ(player.picture(), plain),
                             {(7, 9)} | {(6, 7), (6, 8)} | {(7, 6), (7, 7), (7, 8)})
            self.assertEqual(player.footer()[0], "Safe: see the framed numbers.")
            self.assert_same_pixels(player.picture(), player.picture(repainted=True))
            self.assertEqual(player.state(), state)
            player.right_click((9, 9), (9, 9), (9, 9))
            self.assert_same_pixels(player.picture(), plain)
            player.right_click((1, 9))
            player.window.command(COLOUR)

    def test_a_false_flag_comes_first_and_no_flag_is_trusted(self):
        player = self.play_classic()
        open_the_left(player)
        player.right_click((2, 2), (5, 2), (9, 9))
        self.assertEqual(hint(player), ((5, 2), 0))
        self.assertEqual(player.footer()[0], "This flag is wrong.")
        begin(player)
        guess = hint(player)
        player.right_click((2, 2), (4, 2))
        self.assertEqual(hint(player), guess)

    def test_a_guess_has_its_exact_risk_wherever_the_mines_really_are(self):
        player = self.play_classic()
        begin(player)
        cell, risk = hint(player)
        self.assertEqual(risk, round(1e6 * 8 / 72))
        self.assertEqual(player.footer()[0], "Best guess: 11.11% risk")
        player.lay(FIELD - {(7, 8)} | {cell})
        player.click(START)
        self.assertEqual(hint(player), (cell, risk))

    def test_o_shows_the_chance_in_every_covered_cell(self):
        player = self.play_classic()
        open_the_left(player)
        plain = player.picture()
        player.game.press("O")
        self.assertEqual(tiles_that_differ(player.picture(), plain),
                         set(player.board()) - player.opened())
        for cell, chance in ((3, 2), "0.00"), ((2, 2), "100.00"), ((7, 5), "100.00"):
            player.mouse(w.WM_MOUSEMOVE, cell)
            self.assertEqual(player.footer()[0], f"This cell: {chance}% risk")
        player.click((3, 2))
        self.assert_same_pixels(player.picture(), player.picture(repainted=True))
        begin(player)
        player.game.press("O")
        player.mouse(w.WM_MOUSEMOVE, (2, 2))
        self.assertEqual(player.footer()[0], "This cell: 25.00% risk")

    def test_after_a_loss_it_says_whether_a_safe_move_existed(self):
        player = self.play_to_lose()
        open_the_left(player)
        player.click((2, 2))
        self.assertIn("A safe move existed: press H.", player.footer())
        self.assertEqual(player.footer()[0], "That cell had to be a mine.")
        self.assertEqual((hint(player), player["face"]), (((1, 2), 0), LOST))
        begin(player)
        player.click((2, 2))
        self.assertIn("There was no safe move.", player.footer())
        self.assertEqual(player.footer()[0], "That cell had a 25.00% risk.")

    def test_a_hint_or_the_odds_rule_out_a_record(self):
        player = self.play_classic()
        for keys, reason in ("H", "you took a hint."), ("OO", "odds were shown."):
            begin(player)
            for key in keys:
                player.game.press(key)
            self.assertEqual(player.status(), "Classic  0.0 s  no record")
            self.assert_win_sets_no_record(player)
            self.assertEqual(player.footer()[-1], "No record: " + reason)
        player.lay(FIELD, level=BEGINNER)
        player.game.press("O")
        self.assert_win_sets_no_record(player)
        self.assert_clean_win_enters_best_times(player)  # although the odds were left on

    def test_help_before_the_first_click_costs_nothing(self):
        player = self.play_classic()
        player.lay(FIELD, level=BEGINNER)
        for key in "HOO":
            player.game.press(key)
        self.assertEqual(player.footer(), ["The first click is safe."])
        player.open_safe_cells()
        player.close_dialogs()
        self.assertEqual(player.best_times(), [1, 999, 999])


@on_builds("winmine", MAIN_BUILDS, "hint")
class Marks(MinesTest):
    def test_a_hint_outlasts_the_odds(self):
        player = self.play()
        open_the_left(player)
        cell, _ = hint(player)
        hinted = player.picture()
        for _ in "on", "off":
            player.game.press("O")
            self.assert_same_pixels(tile(player.picture(), cell), tile(hinted, cell))
        self.assert_same_pixels(player.picture(), hinted)

    def test_a_certain_mine_has_the_games_own_picture_in_colour_and_monochrome(self):
        player = self.play()
        open_the_left(player)
        player.game.press("O")
        for look in "colour", "monochrome":
            original = self.play("")
            if look == "monochrome":
                for each in player, original:
                    each.window.command(COLOUR)
            begin(original)
            original.click((4, 2))
            self.assert_same_pixels(tile(player.picture(), (2, 2), inset=1),
                                    tile(original.picture(), (2, 2), inset=1))

    def test_the_odds_keep_the_tiles_own_colour_where_no_number_touches_the_cell(self):
        self.store_game_setting("Color", 1)  # NT 3.1 would start in monochrome.
        player = self.play()
        begin(player)
        own = tile(player.picture(), (9, 9)).pixel(8, 8)
        player.game.press("O")
        picture = player.picture()
        coloured = {cell for cell in set(player.board()) - {START}
                    if tile(picture, cell, inset=1).pixel(0, 0) != own}
        self.assertEqual(coloured, around(START) - {START})

    def test_the_hint_is_explained_before_the_risk_of_another_cell(self):
        player = self.play()
        open_the_left(player)
        player.game.press("O")
        hint(player)
        player.mouse(w.WM_MOUSEMOVE, (2, 2))
        self.assertEqual(player.footer(),
                         ["Safe: see the framed numbers.", "This cell: 100.00% risk"])


@on_builds("winmine", BUILDS, "all")
class HintWithOthers(MinesTest):
    def test_it_plays_a_no_guess_expert_board_without_risk(self):
        player = self.play()
        player.window.command(FIRST_LEVEL + EXPERT)
        for _ in range(30 * 16):
            cell, risk = hint(player)
            self.assertEqual(risk, 0)
            player.click(cell)
            if player["face"]:
                break
        self.assertEqual((player["face"], player["mine_hits"]), (WON, 0))

    def test_the_chance_follows_the_cursor_until_the_mouse_moves(self):
        player = self.play_classic()
        begin(player)
        player.game.press("O")
        player.mouse(w.WM_MOUSEMOVE, (9, 9))
        before = tile(player.picture(), (2, 3))
        player.game.press(w.VK_LEFT)
        player.mouse(w.WM_MOUSEMOVE, (9, 9))
        self.assertEqual(player.footer(), ["This cell: 25.00% risk"])
        red, _, blue = tile(player.picture(), (2, 3)).pixel(1, 1)
        self.assertEqual((red < blue, before.pixel(1, 1)[0] < before.pixel(1, 1)[2]), (True, False))
        player.mouse(w.WM_MOUSEMOVE, (9, 8))
        self.assertEqual(player.footer(), ["This cell: 11.11% risk"])

    def test_a_mine_that_safe_refused_is_known(self):
        player = self.play_classic()
        player.lay(COIN_TOSS)
        player.open_safe_cells(but={(1, 2)})
        self.assertEqual(hint(player)[1], 500000)
        player.click((1, 1))
        self.assertEqual(hint(player), ((1, 2), 0))
        marked = tile(player.picture(), (1, 1))
        player.game.press("O")
        self.assert_same_pixels(tile(player.picture(), (1, 1)), marked)


@on_builds("winmine", ["sample", "xp", "x64"], "hint")
class HintOnACrowdedBoard(MinesTest):
    def test_an_estimate_is_shown_as_one(self):
        player = self.play()
        lattice = [(x, y) for y in range(2, 24, 2) for x in range(2, 30, 2)]
        others = [(x, y) for x in range(1, 31) for y in range(1, 25) if (x, y) not in lattice]
        player.lay(random.Random(260).sample(others, 260), 30, 24)
        player.click(*lattice)
        player.game.press("O")
        player.mouse(w.WM_MOUSEMOVE, (0, 0))
        self.assertEqual(player.footer(), ["Estimated chances, in %"])
        hint(player)
        self.assertRegex(player.footer()[0], r"Best guess: about \d+% risk")


@on_builds("winmine", ["sample"], "hint")
class InputMethod(MinesTest):
    def test_the_window_has_no_input_method_to_take_its_letters(self):
        player = self.play()
        self.assertEqual(player.game.win32("imm32.ImmGetContext", player.window.handle), 0)
        original = self.play("")
        self.assertNotEqual(original.game.win32("imm32.ImmGetContext", original.window.handle), 0)
