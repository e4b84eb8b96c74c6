"""zoom: a table that is the original's, enlarged; and a window that opens as it was left."""

from harness import on_builds, screen, signed
from harness import win32 as w

from .klondike import STOCK, TABLEAU
from .solitaire import (EVERY_BUILD, KEY, SW_MAXIMIZE, SW_RESTORE, TABLE_SIZE, UNDO, SolitaireTest,
                        with_and_without_the_rest)

DESKTOP = r"Control Panel\Desktop"


def is_maximised(game):
    return bool(signed(game.win32("user32.IsZoomed", game.window.handle)))


def scaled(places, factor):
    return [((x * factor, y * factor), [(x * factor, y * factor) for x, y in cards])
            for (x, y), cards in places]


@with_and_without_the_rest("zoom")
class Zoom(SolitaireTest):
    def assert_enlarges(self, game, original, factor):
        self.assertEqual(game.zoom, factor)
        self.assertEqual(game.places(), scaled(original.places(), factor))
        size = TABLE_SIZE[0], 340
        self.assert_same_pixels(game.felt().crop(0, 0, *(factor * side for side in size)),
                                original.felt().crop(0, 0, *size).enlarge(factor))

    def test_the_table_is_the_originals_pixel_for_pixel_through_play_and_resizes(self):
        original, game = self.start(""), self.start()
        original.zoom_to(1)
        original.window.move(1900, 0)
        game.window.move(0, 0)
        steps = iter(game.winning_line())
        for factor in (2, 3, 1, 2):
            game.zoom_to(factor)
            for step in [next(steps) for _ in range(12)]:
                original.play([step])
                game.play([step])
            for each in (game, original):
                each.window.repainted_pixels()
            self.assert_enlarges(game, original, factor)
            self.assertEqual(game.status_bar.rect.height - 2,
                             factor * (original.status_bar.rect.height - 2))

    def test_a_game_is_won_at_two_sizes_after_a_change_of_draw_count(self):
        game = self.start()
        game.zoom_to(2)
        game.options(draw=1)
        steps = game.winning_line()
        game.play(steps[:40])
        game.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
        game.show(SW_RESTORE)
        self.assertEqual(game.zoom, 2)
        game.zoom_to(3)
        game.play(steps[40:])
        self.assertTrue(game.state.cascading)
        game.zoom_to(2)
        game.finish_win()

    def test_undo_works_across_a_change_of_size(self):
        game = self.start()
        for first, second in ((1, 2), (2, 1)):
            game.draw()
            game.zoom_to(second)
            before = game.cards(), game.places(), game.felt()
            game.zoom_to(first)
            game.draw()
            game.zoom_to(second)
            game.command(UNDO)
            self.assertEqual((game.cards(), game.places()), before[:2])
            self.assert_same_pixels(game.felt(), before[2])

    def test_a_drag_leaves_no_trace_and_a_resize_ends_it(self):
        game = self.start()
        game.zoom_to(2)
        before = game.cards(), game.felt()
        x, y = game.grip(TABLEAU[3])
        for end in (lambda: game.gesture((w.WM_LBUTTONUP, (x - 80, y + 230))),
                    lambda: [game.zoom_to(factor) for factor in (3, 2)]):
            game.gesture((w.WM_LBUTTONDOWN, (x, y)), (w.WM_MOUSEMOVE, (x - 90, y + 200)),
                         (w.WM_MOUSEMOVE, (x - 80, y + 230)))
            self.assertNotEqual(game.felt(), before[1])
            end()
            self.assertEqual(game.cards(), before[0])
            self.assert_same_pixels(game.felt(), before[1])

    def test_size_place_and_maximised_state_are_remembered(self):
        game = self.start()
        game.window.move(70, 90)
        game.window.resize(1300, 900)
        frame = game.window.rect
        game.kill()
        game = self.start()
        self.assertEqual((game.window.rect, game.zoom, is_maximised(game)), (frame, 2, False))
        game.show(SW_MAXIMIZE)
        game.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
        game.close()
        game = self.start()
        self.assertEqual((is_maximised(game), game.zoom), (True, 4))
        game.show(SW_RESTORE)
        self.assertEqual(game.window.rect, frame)


@on_builds("sol", ["sample", "xp"], "zoom")
class Sizes(SolitaireTest):
    def test_the_step_is_the_largest_that_fits_both_ways(self):
        game = self.start()
        for size, factor in (((1169, 900), 1), ((1170, 767), 1), ((1170, 768), 2), ((300, 200), 1),
                             ((2400, 1151), 2), ((2340, 1536), 4)):
            game.resize_table(*size)
            self.assertEqual(game.zoom, factor, size)

    def test_it_first_opens_at_a_size_that_suits_the_screen_and_always_in_view(self):
        for size, factor in (((1920, 1080), 2), ((3840, 2160), 4)):
            with self.subTest(size), screen(*size):
                self.registry.forget_games()
                self.assertEqual(self.start().zoom, factor)
                for name, value in dict(Left=5000, Top=-3000, Width=9000, Height=500).items():
                    self.registry.set(KEY, name, value)
                self.assertEqual(self.start().window.rect, (0, 0, size[0], 500))

    def test_it_declares_itself_dpi_aware(self):
        self.registry.set(DESKTOP, "DpiScalingVer", 0x1000)  # or Wine takes every program to be
        self.addCleanup(self.registry.delete, DESKTOP, "DpiScalingVer")
        self.assertEqual([signed(self.start(patches).win32_aside("user32.IsProcessDPIAware"))
                          for patches in ("", "zoom")], [False, True])


@on_builds("sol", EVERY_BUILD, "all")
class WithTheRest(SolitaireTest):
    def test_a_game_and_its_history_are_resumed_at_another_size(self):
        game = self.start()
        game.zoom_to(1)
        game.play(game.winning_line()[:15])
        earlier = game.places()
        game.draw()
        later, border = game.places(), game.window.rect.width - game.window.client.width
        game.kill()
        frame = {"Width": 2 * TABLE_SIZE[0] + border, "Height": 900}
        for name, value in frame.items():
            self.registry.set(KEY, name, value)
        game = self.start()
        self.assertEqual(game.places(), scaled(later, 2))
        game.command(UNDO)
        self.assertEqual(game.places(), scaled(earlier, 2))
        game.draw()
        self.assertEqual(game.places()[STOCK], scaled(later, 2)[STOCK])
