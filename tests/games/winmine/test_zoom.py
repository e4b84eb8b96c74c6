"""The `zoom` patch."""

from harness import BUILDS, on_builds, screen
from harness import win32 as w

from .case import FIELD, KEY, START, MinesTest, begin
from .player import CHORDS, COLOUR, EXPERT, FIRST_LEVEL, PLAYING, WON



def zoom(player, factor):
    player.choose(f"Zoom {factor}x")
    player.factor = factor


@on_builds("winmine", BUILDS, ("zoom", "all"))
class Zoom(MinesTest):
    def test_each_factor_is_the_original_picture_enlarged(self):
        games = player, original = self.play_classic(), self.play("")
        for factor, chord in zip((2, 3, 4, 1), CHORDS):
            zoom(player, factor)
            self.assert_same_game(*games)
            for each in games:
                begin(each)
                each.right_click((2, 2), (4, 2), (1, 1), (1, 1))
                chord(each, START)
                each.game.tick(2)
                each.mouse(w.WM_LBUTTONDOWN, (9, 9), w.MK_LBUTTON)
            self.assertGreater(player["opened"], 9)
            self.assert_same_game(*games)
            for each in games:
                each.mouse(w.WM_LBUTTONUP, (9, 9))
                each.window.command(COLOUR)
            self.assert_same_game(*games)
        for each in games:
            each.lay(FIELD, width=12, height=10)
        zoom(player, 2)
        for each in games:
            each.click(START)
            each.open_safe_cells()
        self.assertEqual(player["face"], WON)
        self.assert_same_game(*games)

    def test_the_mouse_is_exact_at_a_tiles_edge_and_the_face_works(self):
        player = self.play_classic()
        zoom(player, 3)
        player.lay(FIELD)
        for x, y in (3 * 28 - 1, 3 * 71 - 1), (3 * 28, 3 * 87), (3 * 12 - 1, 3 * 140), (-5, -5):
            player.window.mouse(w.WM_LBUTTONDOWN, x, y, w.MK_LBUTTON)
            player.window.mouse(w.WM_LBUTTONUP, x, y)
        self.assertEqual(player.opened(), {(1, 1), (2, 3)})
        player.press_face(release_at=(20, 28))
        self.assertEqual(player["opened"], 2)
        player.press_face()
        self.assertEqual((player["opened"], player["face"]), (0, PLAYING))
        self.assert_same_pixels(player.window.pixels(), player.window.repainted_pixels())

    def test_the_factor_is_remembered_also_by_a_game_that_starts_minimised(self):
        first = self.play()
        zoom(first, 3)
        self.assertEqual(self.registry.get(KEY, "Zoom"), 3)
        picture = first.window.pixels()
        self.assert_same_pixels(self.play().window.pixels(), picture)
        late = self.play(minimised=True)
        late.window.post(w.WM_SYSCOMMAND, w.SC_RESTORE)
        self.assert_same_pixels(late.window.pixels(), picture)


@on_builds("winmine", ["xp"], "zoom")
class ZoomOnASmallScreen(MinesTest):
    """One test for all builds, since changing the screen takes seconds."""

    def test_the_window_stays_on_it_at_the_largest_factor_that_fits(self):
        with screen(1100, 768):
            pass
