"""The `fixes` patch. The bugs that show on the board are first reproduced in the original."""

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, FIELD, START, MinesTest, begin
from .player import CUSTOM, CUSTOM_DIALOG, FIRST_LEVEL, HELD, INTERMEDIATE, PLAYING, WON

MINES_BOX = 143
# On 30 x 24, a click at FLOOD_CLICK overruns the original's queue among these.
FLOOD_MINES = {(30, 1), (13, 3), (5, 6), (24, 7), (6, 8),
               (20, 8), (6, 9), (13, 9), (17, 9), (14, 10)}
FLOOD_CLICK = (15, 12)


@on_builds("winmine", BUILDS, ("fixes", "all"))
class Fixes(MinesTest):
    def test_each_bug_of_the_original_is_gone(self):
        games = self.play(""), self.play_classic()
        for scene, wrong, right in ((self.first_click_clears_the_board, PLAYING, WON),
                                    (self.first_click_with_no_room_inside, {(1, 1)}, set()),
                                    (self.left_press_during_middle, 8, 0),
                                    (self.middle_press_away_from_left, {(1, 1)}, set()),
                                    (self.wide_flood, PLAYING, WON)):
            with self.subTest(scene.__name__):
                before, after = (scene(player) for player in games)
                games[1].close_dialogs()  # a win is a record with `stats`
                self.assertEqual(after, right)
                if self.program.build != "sample":  # which never had these bugs
                    self.assertEqual(before, wrong)

    def first_click_clears_the_board(self, player):
        player.lay({(5, 5)})
        player.click((5, 5))
        return player["face"]

    def first_click_with_no_room_inside(self, player):
        player.lay({(x, y) for x in range(1, 9) for y in range(1, 9)})
        player.click((1, 1))
        self.assertEqual(len(player.mines()), 64)
        return player.showing(HELD)

    def left_press_during_middle(self, player):
        player.lay(FIELD)
        player.mouse(w.WM_MBUTTONDOWN, START, w.MK_MBUTTON)
        player.mouse(w.WM_LBUTTONDOWN, START, w.MK_MBUTTON | w.MK_LBUTTON)
        player.mouse(w.WM_LBUTTONUP, START, w.MK_MBUTTON)
        player.mouse(w.WM_MBUTTONUP, START)
        self.assert_same_pixels(player.window.pixels(), player.window.repainted_pixels())
        return len(player.showing(HELD))

    def middle_press_away_from_left(self, player):
        player.lay(FIELD)
        player.mouse(w.WM_LBUTTONDOWN, (1, 1), w.MK_LBUTTON)
        player.mouse(w.WM_MBUTTONDOWN, (5, 5), w.MK_MBUTTON | w.MK_LBUTTON)
        player.mouse(w.WM_MBUTTONUP, (5, 5), w.MK_LBUTTON)
        player.mouse(w.WM_LBUTTONUP, (5, 5))
        return player.showing(HELD)

    def wide_flood(self, player):
        player.lay(FLOOD_MINES, width=30, height=24)
        player.click(FLOOD_CLICK)
        return player["face"]

    def test_ordinary_play_is_as_in_the_original(self):
        games = self.play_classic(), self.play("")
        for player in games:
            player.lay(FIELD)
            player.right_click((2, 7), (4, 8), (4, 8))
            player.click((4, 2), (1, 9))  # a mine that moves, then a flood around a flag
            player.right_click((2, 7), (2, 7))
            player.click((9, 1))  # which must not open the cell that has lost its flag
        self.assert_same_game(*games)

    def test_a_stored_count_of_too_many_mines_gives_a_playable_board(self):
        for name, value in {"Difficulty": 3, "Width": 9, "Height": 10, "Mines": 999}.items():
            self.store_game_setting(name, value)
        player = self.play_classic()
        self.assertEqual((player["mines"], len(player.mines())), (72, 72))
        player.deal(9, 9, 81)
        player.click(START)
        self.assertEqual((len(player.mines()), START in player.opened()), (64, True))
        begin(player)
        self.assertEqual(player["mines"], 10)


@on_builds("winmine", BUILDS, "fixes")
@on_builds("winmine", ["sample", "xp"], "all")
class CustomDialog(MinesTest):
    def test_cancelling_it_keeps_the_level_and_the_game(self):
        player = self.play_classic()
        player.window.command(FIRST_LEVEL + INTERMEDIATE)
        player.click(START)
        state = player.state()
        for answer in w.IDCANCEL, w.IDOK:
            player.window.command(CUSTOM_DIALOG)
            player.game.dialog().command(answer)
            menu = player.window.menu()
            self.assertEqual((player.game.get_int("level", size=2), player.state()),
                             (INTERMEDIATE, state))
            self.assertEqual([menu.find(FIRST_LEVEL + each).checked for each in range(4)],
                             [False, True, False, False])
        player.window.command(CUSTOM_DIALOG)
        player.game.dialog().control(MINES_BOX).set_text("41")
        player.close_dialogs()
        self.assertEqual((player.game.get_int("level", size=2), player["mines"]), (CUSTOM, 41))
