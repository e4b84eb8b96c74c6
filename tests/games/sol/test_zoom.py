"""zoom: a table that is the original's, enlarged; and a window that opens as it was left."""

from harness import on_builds, screen, signed
from harness import win32 as w

from . import klondike
from .klondike import FOUNDATIONS, STOCK, TABLEAU
from .solitaire import (EVERY_BUILD, FORCE_WIN, KEY, SW_MAXIMIZE, SW_RESTORE, TABLE_SIZE, UNDO,
                        SolitaireTest, with_and_without_the_rest)

DESKTOP = r"Control Panel\Desktop"


def is_maximised(game):
    return bool(signed(game.win32("user32.IsZoomed", game.window.handle)))


def scaled(places, factor):
    return [((x * factor, y * factor), [(x * factor, y * factor) for x, y in cards])
            for (x, y), cards in places]


def line_to_a_long_column():
    """Return a deal, steps of its line in draw three, and a column that is then too long for the
    original's window.
    """
    for deal in klondike.always_winnable():
        steps = klondike.winning_line("draw3", deal)
        depths = {pile: 3 * (pile - TABLEAU[0]) for pile in range(13)}  # of the top card, in pixels
        for count, (verb, *numbers) in enumerate(steps, 1):
            if verb == "turn":
                depths[numbers[0]] += 15 - 3
            elif verb == "move":
                source, target, cards = numbers
                depths[source] -= 15 * cards
                depths[target] += 15 * cards
                if target in TABLEAU and depths[target] >= 174:
                    return deal, steps[:count], target
    raise AssertionError("no such deal")


@with_and_without_the_rest("zoom")
class Zoom(SolitaireTest):
    def assert_enlarges(self, game, original, factor):
        self.assertEqual(game.zoom, factor)
        self.assertEqual(game.places(), scaled(original.places(), factor))
        # The original rubs out a piece of the waste's top edge, so those rows are left out.
        area = 0, 8, TABLE_SIZE[0], 332
        self.assert_same_pixels(game.felt().crop(*(factor * each for each in area)),
                                original.felt().crop(*area).enlarge(factor))

    def test_the_table_is_the_originals_pixel_for_pixel_through_play_and_resizes(self):
        original, game = self.start(""), self.start()
        if "draws_any_size" in game.table.addresses:
            game.set_int("draws_any_size", False)  # so that the sample's cards are scaled too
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

    def test_the_longest_column_fits_and_opens_up_again(self):
        deal, steps, column = line_to_a_long_column()
        game = self.start(seed=deal)
        game.resize_table(1003, 640)
        game.play(steps)
        usual_step = int(15 * game.zoom)
        room = game.window.client.height - game.get_int("status_bar_height")
        [(_, _, places)] = game.piles([column])
        self.assertLessEqual(places[-1][1] + game.get_int("card_height"), room)
        self.assert_same_pixels(game.window.pixels(), game.window.repainted_pixels())
        game.resize_table(1003, 1000)
        [(_, _, later)] = game.piles([column])
        self.assertEqual(later[-1][1] - later[-2][1], int(15 * game.zoom))
        self.assertLess(places[-1][1] - places[-2][1], usual_step)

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
        frame, zoom = game.window.rect, game.zoom
        game.kill()
        game = self.start()
        self.assertEqual((game.window.rect, game.zoom, is_maximised(game)), (frame, zoom, False))
        game.show(SW_MAXIMIZE)
        game.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
        game.close()
        game = self.start()
        self.assertEqual((is_maximised(game), int(game.zoom)), (True, 4))
        game.show(SW_RESTORE)
        self.assertEqual(game.window.rect, frame)


@on_builds("sol", ["sample", "xp"], "zoom")
class Sizes(SolitaireTest):
    def test_the_cards_are_as_large_as_fits_both_ways_or_a_whole_multiple_just_below(self):
        game = self.start()
        for size, width in (((1165, 900), 141), ((1170, 700), 129), ((1170, 768), 142),
                            ((1200, 800), 142), ((400, 300), 48), ((100, 100), 36)):
            game.resize_table(*size)
            self.assertEqual(game.get_int("card_width"), width, size)
        game.window.resize(1366, 728)
        self.assertGreaterEqual(game.get_int("card_width"), 110)

    def test_a_card_looks_the_same_wherever_it_lies(self):
        deal, aces = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        game.resize_table(1003, 701)
        width, height = game.get_int("card_width"), game.get_int("card_height")

        def picture(pile):
            x, y = game.piles([pile])[0].places[-1]
            return game.felt().crop(x, y + 8, width, height - 16)

        before = picture(aces[-1])
        game.double_click(aces[-1])
        self.assert_same_pixels(picture(FOUNDATIONS[0]), before)

    def test_a_second_copy_does_not_open_over_the_first(self):
        first, second = self.start(), self.start()
        self.assertNotEqual(first.window.rect[:2], second.window.rect[:2])
        first.show(SW_MAXIMIZE)
        self.assertFalse(is_maximised(self.start()))

    def test_the_cascade_takes_no_more_steps_than_in_the_unzoomed_game(self):
        def steps(game):
            game.win32_aside("driver.let_polls_run")
            game.command(FORCE_WIN)
            while not game.dialog():
                game.sync()
            return signed(game.win32_aside("driver.count_waits"))

        game = self.start()
        game.zoom_to(2)
        self.assertLess(steps(game), 1.1 * steps(self.start("")))

    def test_it_first_opens_at_a_size_that_suits_the_screen_and_always_in_view(self):
        for size, width in (((1366, 768), 120), ((1920, 1080), 142), ((3840, 2160), 284)):
            with self.subTest(size), screen(*size):
                self.registry.forget_games()
                game = self.start()
                self.assertEqual(game.get_int("card_width"), width)
                game.kill()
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
