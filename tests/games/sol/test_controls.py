"""controls: one-click moves, gliding cards, the pause and the passes of Vegas."""

from harness import on_builds
from harness import win32 as w

from . import klondike
from .klondike import FACE_UP, FOUNDATIONS, STOCK, TABLEAU, WASTE
from .solitaire import DEAL, UNDO, VEGAS, SolitaireTest, with_and_without_the_rest


def pile_of(game, card):
    return next(number for number, pile in enumerate(game.cards()) if card in pile)


def takers(layout, column):
    """Return the columns on which the top card of another may be put."""
    def fits(card, under):
        return card // 4 == under // 4 - 1 and (card % 4 in (1, 2)) != (under % 4 in (1, 2))

    return [other for other in TABLEAU if fits(layout[column][-1], layout[other][-1])]


def deal_with_a_choice():
    """Return a deal, a column whose card is no ace, and the two columns that take that card."""
    return next((deal, column, takers(layout, column)) for deal in klondike.always_winnable()
                for layout in [klondike.layout(deal)] for column in TABLEAU
                if len(takers(layout, column)) == 2 and layout[column][-1] >= FACE_UP + 4)


@with_and_without_the_rest("controls")
class Clicks(SolitaireTest):
    tests_clicks = True

    def test_a_click_does_what_the_same_drag_would_and_scores_the_same(self):
        game = self.start()
        game.options(draw=1)
        dragged = self.start("", seed=game.deal_number)
        for source in [STOCK, WASTE, *TABLEAU] * 12:
            before = game.cards()
            game.click(game.grip(source))
            gainers = [number for number, pile in enumerate(game.cards())
                       if len(pile) > len(before[number])]
            if gainers and source != STOCK:
                dragged.move(source, gainers[0])
            else:
                dragged.click(dragged.grip(source))
            self.assertEqual((game.cards(), game.score), (dragged.cards(), dragged.score))
        self.assertGreater(game.score, 20)
        self.assert_same_pixels(game.window.pixels(), game.window.repainted_pixels())

    def test_a_game_is_won_by_clicks_alone(self):
        game = self.start()
        game.options(VEGAS, outline=True)
        for step in game.winning_line():
            game.play_by_clicks(step)
        self.assertEqual((game.state.cascading, game.score), (True, 208))

    def test_clicking_again_tries_the_next_place(self):
        deal, column, places = deal_with_a_choice()
        game = self.start(seed=deal)
        card, visited = game.cards()[column][-1], []
        for _ in range(3):
            game.click(game.grip(pile_of(game, card)))
            visited.append(pile_of(game, card))
        self.assertEqual((sorted(visited[:2]), visited[2]), (places, visited[0]))

    def test_a_double_click_moves_one_card_and_a_drag_that_comes_back_none(self):
        deal, aces = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        x, y = game.grip(aces[-1])
        game.gesture((w.WM_LBUTTONDOWN, (x, y)), (w.WM_MOUSEMOVE, (x, y + 40)),
                     (w.WM_MOUSEMOVE, (x, y)), (w.WM_LBUTTONUP, (x, y)))
        self.assertEqual(game.cards(), klondike.layout(deal))
        game.double_click(aces[-1])
        self.assertEqual(game.score, 10)
        self.assertLess(game.cards()[aces[-1]][-1], FACE_UP, "the second half turns nothing")

    def test_a_hand_that_shakes_still_clicks_unless_the_switch_is_off(self):
        deal, aces = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        for ace in aces:
            x, y = game.grip(ace)
            game.gesture((w.WM_LBUTTONDOWN, (x, y)), (w.WM_MOUSEMOVE, (x + 2, y + 2)),
                         (w.WM_LBUTTONUP, (x + 2, y + 2)))
            self.assertEqual(game.score, 10)
            game.extra("One-Click Moves")


@on_builds("sol", ["sample", "xp", "x64", "nt31"], ["controls", "all"])
class Glide(SolitaireTest):
    tests_clicks = True

    def test_a_card_is_seen_on_its_way_and_the_next_click_is_neither_delayed_nor_lost(self):
        deal, aces = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        stock, before = game.grip(STOCK), game.felt()
        game.win32_aside("driver.hold_glide_after", 40)
        game.click(game.grip(aces[0]))
        self.assertEqual(len(game.cards()[FOUNDATIONS[0]]), 1, "the move is already made")
        on_its_way = game.felt()
        game.click(stock)
        self.assertEqual(len(game.cards()[STOCK]), 21)
        game.command(UNDO)
        self.assertNotIn(on_its_way, (before, game.felt()))
        self.assert_same_pixels(game.window.pixels(), game.window.repainted_pixels())


@on_builds("sol", ["sample", "xp", "x64", "nt31"], ["controls", "all"])
class PauseAndPasses(SolitaireTest):
    def test_p_stops_the_clock_and_hides_the_cards_until_a_key_or_a_click(self):
        game = self.start()
        game.draw()
        cards, picture = game.cards(), game.felt()
        for seconds, go_on in enumerate((lambda: game.press("P"), game.draw)):
            game.press("P")
            game.press(w.VK_RETURN)
            game.wait(5)
            top = game.felt().crop(0, 0, picture.width, 160)
            self.assertEqual(len(set(top.rows())), 1)
            go_on()
            self.assert_same_pixels(game.felt(), picture)
            self.assertEqual((game.cards(), game.state.ticks), (cards, 4 * seconds))
            game.wait(1)
        game.press("P")
        game.command(DEAL)
        self.assertFalse(game.window.menu().find("Pause").checked)

    def test_vegas_shows_the_passes_left(self):
        game = self.start()
        game.options(VEGAS, timed=False)
        bars = []
        for _ in range(4):
            bars.append(game.status_bar.pixels())
            for _ in range(9):
                game.draw()
        self.assertEqual(len(set(bars)), 4)
        self.assert_same_pixels(game.status_bar.pixels(), game.status_bar.repainted_pixels())
