"""The patches that deal again at the first click: `opening` and `no-guess`."""

import subprocess

from harness import on_builds
from harness import win32 as w
from harness.paths import BUILD

from .case import BUILDS, FIELD, KEY, NO_TIMES, MinesTest
from .player import BEGINNER, FIELD_LEFT, FLAG, NEW_GAME, OPENED, QUESTION, TILE, WON, around

SIZES = ((9, 9, 10), (16, 16, 40), (30, 16, 99))
RED = (255, 0, 0)
ORACLE = BUILD / "mines-oracle"  # a solver written apart from the dealer


def verdict(player, click):
    """Return what the oracle says of the board on the screen."""
    mines, columns = player.mines(), range(1, player["width"] + 1)
    rows = ("".join("*" if (x, y) in mines else "." for x in columns) + "\n"
            for y in range(1, player["height"] + 1))
    done = subprocess.run([ORACLE, str(click[0] - 1), str(click[1] - 1)], input="".join(rows),
                          capture_output=True, text=True, check=False)
    return done.stdout.strip()


def band(player):
    """Return the colours in the gap above the minefield."""
    picture, factor = player.window.pixels(), player.factor
    columns = range(FIELD_LEFT * factor, (FIELD_LEFT + TILE * player["width"]) * factor)
    return {picture.pixel(x, y) for x in columns for y in range(47 * factor, 51 * factor)}


def first_clicks(player, sizes):
    """Deal each size, click in two corners, at an edge and inside, and yield the clicks."""
    for width, height, mines in sizes:
        for click in (1, 1), (width, height), (width, 4), (5, 5):
            player.deal(width, height, mines)
            player.click(click)
            yield click, mines


class Redealing(MinesTest):
    """What both patches do. `item` is the choice in the menu, and `setting` its stored name."""

    item = setting = None

    def play_alone(self):
        """Start with the other dealing patch, if it is in, switched off."""
        self.registry.set(KEY, "NoGuess" if self.setting == "Opening" else "Opening", 0)
        return self.play()

    def assert_opening(self, player, click, mines):
        self.assertEqual(player.board()[click], OPENED)
        self.assertEqual(len(player.mines()), mines)

    def test_early_marks_stay_and_the_picture_is_true(self):
        player = self.play_alone()
        player.deal(16, 16, 40)
        player.right_click((5, 6), (16, 16), (16, 1), (16, 1))
        player.click((5, 5))
        self.assert_opening(player, (5, 5), 40)
        self.assertEqual((player.showing(FLAG), player["mines_left"]), ({(5, 6), (16, 16)}, 38))
        self.assertEqual(player.showing(QUESTION), {(16, 1)} - player.opened())
        self.assert_same_pixels(player.window.pixels(), player.window.repainted_pixels())
        mines = player.mines()
        player.open_safe_cells()
        self.assertEqual((player["face"], player.mines()), (WON, mines))
        self.assertEqual(self.stored_times(), {})  # a custom board has none

    def test_a_win_counts_for_the_table_of_its_first_click_whatever_is_switched_later(self):
        player = self.play_alone()
        player.deal(9, 9, 10, BEGINNER)
        player.click((5, 5))
        player.choose("Classic")
        player.game.tick(6)
        player.open_safe_cells()
        self.assertIn("for Beginner", player.game.dialog().controls()[0].text)
        self.assertEqual(player.close_dialogs(), 1)
        self.assertEqual(self.stored_times(), {self.setting + "BeginnerTime": 7})
        self.assertEqual(player.best_times(), NO_TIMES)

        player.lay(FIELD, level=BEGINNER)
        player.click((3, 3))
        self.assertEqual(player.mines(), FIELD)
        player.choose(self.item)
        player.open_safe_cells()
        self.assertEqual(player.best_times(), [1, 999, 999])
        self.assertEqual(self.stored_times(), {self.setting + "BeginnerTime": 7})


@on_builds("winmine", BUILDS, ("opening", "all"))
class Opening(Redealing):
    item = setting = "Opening"

    def test_the_first_click_opens_an_area_while_there_is_room_for_one(self):
        player = self.play_alone()
        for click, mines in first_clicks(player, (*SIZES, (9, 9, 64), (30, 24, 667))):
            self.assert_opening(player, click, mines)
        player.deal(9, 9, 78)  # only the registry allows so many
        player.click((5, 5))
        self.assertEqual((player.opened(), len(player.mines())), ({(5, 5)}, 78))


@on_builds("winmine", BUILDS, ("no-guess", "all"))
class NoGuess(Redealing):
    item, setting = "No Guessing", "NoGuess"

    def test_a_separate_solver_finishes_every_board_without_a_guess(self):
        player = self.play()
        title, boards = player.window.text, set()
        for click, mines in first_clicks(player, (*SIZES, (30, 24, 180))):
            self.assert_opening(player, click, mines)
            self.assertEqual(verdict(player, click), "deducible")
            self.assertEqual(player.window.text, title)
            boards.add(frozenset(player.mines()))
        self.assertEqual(len(boards), 16)

    def test_a_board_that_could_not_be_made_so_has_an_opening_and_a_warning(self):
        player = self.play()
        title, background = player.window.text, player.window.pixels().pixel(7, 7)
        for _ in range(2):
            player.deal(30, 24, 667)
            player.click((15, 12))
            self.assertLessEqual(around((15, 12)), player.opened())
            self.assertEqual(player.window.text, "Guesswork - " + title)
            self.assertEqual(band(player), {RED})
            player.game.press(w.VK_F2)
            self.assertEqual((player.window.text, band(player)), (title, {background}))
            if player.window.menu().find("Zoom 2x"):
                player.zoom(2)


@on_builds("winmine", ["xp"], "opening")
class WithoutNoGuess(MinesTest):
    def test_the_solver_does_find_boards_that_need_a_guess(self):
        player = self.play()
        player.deal(30, 16, 99)
        verdicts = set()
        for _ in range(5):
            player.window.command(NEW_GAME)
            player.click((5, 5))
            verdicts.add(verdict(player, (5, 5)))
        self.assertIn("needs a guess", verdicts)
