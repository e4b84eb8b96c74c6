"""The `xray` patch."""

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, FIELD, MinesTest, begin
from .player import BEGINNER, COLOUR, FIELD_LEFT, FIELD_TOP, NEW_GAME, TILE, tiles_that_differ

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


@on_builds("winmine", BUILDS, ("xray", "all"))
class Xray(MinesTest):
    def marked_tiles(self, player):
        """Return where the picture changes when the x-ray, which is on, goes off for a moment."""
        shown = player.picture()
        player.game.press(w.VK_F7)
        hidden = player.picture()
        player.game.press(w.VK_F7)
        return tiles_that_differ(shown, hidden)

    def test_f7_shows_and_hides_exactly_the_mines_in_colour_and_monochrome(self):
        player = self.play_classic()
        begin(player)
        player.right_click((2, 2), (4, 2), (4, 2), (1, 1), (1, 2), (1, 2))
        state = player.state()
        for _ in "colour", "monochrome":
            hidden = player.picture()
            self.assertFalse(player.extras().find("X-Ray").checked)
            player.game.press(w.VK_F7)
            shown = player.picture()
            self.assertTrue(player.extras().find("X-Ray").checked)
            self.assertEqual(tiles_that_differ(shown, hidden), FIELD)
            x, y = FIELD_LEFT + 6 * TILE, FIELD_TOP + TILE // 2  # across the mine at (7, 1)
            self.assertEqual([shown.pixel(x + i, y) for i in range(4, 12)],
                             [WHITE, *[BLACK] * 6, WHITE])
            self.assertEqual(player.state(), state)
            player.choose("X-Ray")
            self.assert_same_pixels(player.picture(), hidden)
            player.window.command(COLOUR)

    def test_the_marks_follow_the_mines_through_a_first_click_a_press_and_a_new_game(self):
        player = self.play()
        player.lay(FIELD)
        player.game.press(w.VK_F7)
        player.click((4, 2))
        self.assertNotEqual(player.mines(), FIELD)
        self.assert_same_pixels(player.picture(), player.picture(repainted=True))
        self.assertEqual(self.marked_tiles(player), player.mines())
        player.mouse(w.WM_LBUTTONDOWN, min(player.mines()), w.MK_LBUTTON)
        self.assertEqual(self.marked_tiles(player), player.mines())
        player.mouse(w.WM_MOUSEMOVE, (0, 0), w.MK_LBUTTON)
        player.mouse(w.WM_LBUTTONUP, (0, 0))
        player.window.command(NEW_GAME)
        self.assertEqual(self.marked_tiles(player), player.mines())

    def test_any_look_at_this_games_mines_rules_out_a_record(self):
        player = self.play_classic()
        begin(player)
        player.game.press(w.VK_F7)
        player.game.press(w.VK_F7)
        self.assert_win_sets_no_record(player)

        player.game.press(w.VK_F7)
        player.lay(FIELD, level=BEGINNER)
        self.assert_win_sets_no_record(player)

        player.game.press(w.VK_F7)
        self.assert_clean_win_enters_best_times(player)
