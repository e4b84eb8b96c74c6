"""The sample game as a game. The tests in winmine/ play it too, as one more build."""

from harness import GameTest, on_builds
from harness import win32 as w
from winmine.player import (BEGINNER, CHORDS, CUSTOM_DIALOG, EXPERT, FIRST_LEVEL, FLAG, HELD,
                            HELD_QUESTION, LOST, MARKS, QUESTION, WON, Player, around)

KEY = r"Software\patcher\sample"
HEIGHT_BOX, WIDTH_BOX, MINES_BOX = 141, 142, 143
MINES = {(2, 2), (4, 2)}


def size(player):
    return player["width"], player["height"], player["mines"]


@on_builds("winmine", ["sample"])
class Sample(GameTest):
    def play(self):
        return Player(self.start())

    def test_each_level_deals_its_mines_in_a_window_that_fits(self):
        player = self.play()
        for level, (width, height, mines) in enumerate([(9, 9, 10), (16, 16, 40), (30, 16, 99)]):
            player.window.command(FIRST_LEVEL + level)
            client = player.window.client
            self.assertEqual((client.width, client.height), (16 * width + 24, 16 * height + 67))
            self.assertEqual(len(player.mines()), mines)

    def test_a_custom_size_is_brought_within_the_limits(self):
        player = self.play()
        player.window.command(CUSTOM_DIALOG)
        for box, text in ((WIDTH_BOX, "99"), (HEIGHT_BOX, "1"), (MINES_BOX, "999")):
            player.game.dialog().control(box).set_text(text)
        player.close_dialogs()
        self.assertEqual(size(player), (30, 9, 29 * 8))

    def test_one_click_can_flood_the_largest_field(self):
        player = self.play()
        player.lay({(1, 1)}, width=30, height=24)
        player.click((15, 12))
        self.assertEqual((player["face"], player["mines_left"]), (WON, 0))
        self.assertEqual(player.showing(FLAG), {(1, 1)})

    def test_held_cells_are_stored_in_the_board_and_rise_again(self):
        player = self.play()
        player.right_click((1, 1), (1, 1), (1, 2))
        before = player.window.pixels()
        player.mouse(w.WM_MBUTTONDOWN, (2, 2), w.MK_MBUTTON)
        self.assertEqual(player.showing(HELD), around((2, 2)) - {(1, 1), (1, 2)})
        self.assertEqual(player.showing(HELD_QUESTION), {(1, 1)})
        player.mouse(w.WM_MOUSEMOVE, (0, 2), w.MK_MBUTTON)
        player.mouse(w.WM_MBUTTONUP, (0, 2))
        self.assert_same_pixels(player.window.pixels(), before)

    def test_losing_the_mouse_gives_up_the_press(self):
        player = self.play()
        player.mouse(w.WM_LBUTTONDOWN, (2, 2), w.MK_LBUTTON)
        player.game.win32("user32.ReleaseCapture")
        player.mouse(w.WM_LBUTTONUP, (2, 2))
        self.assertEqual((player.showing(HELD), player["opened"]), (set(), 0))

    def test_each_chord_opens_around_a_satisfied_number(self):
        player = self.play()
        for chord in CHORDS:
            player.lay(MINES)
            player.click((1, 1))
            chord(player, (1, 1))
            self.assertEqual((player.opened(), player.showing(HELD)), ({(1, 1)}, set()))
            player.right_click((2, 2))
            chord(player, (1, 1))
            self.assertEqual(player.opened(), {(1, 1), (1, 2), (2, 1)})

    def test_a_loss_stops_the_clock_and_the_play(self):
        player = self.play()
        player.lay(MINES)
        player.click((1, 1), (2, 2))
        lost = player.state()
        player.game.tick(3)
        player.click((9, 9))
        player.right_click((8, 8))
        self.assertEqual((player.state(), lost.face), (lost, LOST))
        self.assert_same_pixels(player.window.pixels(), player.window.repainted_pixels())

    def test_choices_and_best_times_survive_a_restart(self):
        player = self.play()
        player.lay(MINES, level=BEGINNER)
        player.click((1, 1))
        player.game.tick(4)
        player.open_safe_cells()
        self.assertIn("Beginner: 5 s", player.game.message_boxes[0])
        player.close_dialogs()
        player.window.command(FIRST_LEVEL + EXPERT)
        player.window.command(MARKS)
        self.assertEqual(player.game.close(), 0)

        player = self.play()
        player.right_click((1, 1), (1, 1))
        self.assertEqual((size(player), player.best_times()), ((30, 16, 99), [5, 999, 999]))
        self.assertEqual(player.showing(QUESTION, FLAG), set())

    def test_nonsense_in_the_registry_still_gives_a_game(self):
        for name, value in {"Level": 77, "Width": -5, "Height": "tall", "Mines": 9999}.items():
            self.registry.set(KEY, name, value)
        self.assertEqual(size(self.play()), (9, 9, 64))
