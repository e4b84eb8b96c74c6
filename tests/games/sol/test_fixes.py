"""fixes: the original's faults. Its two holes in dragging are also closed by other patches."""

import time

from harness import on_builds
from harness import win32 as w

from . import klondike
from .klondike import FOUNDATIONS, TABLEAU
from .solitaire import FORCE_WIN, UNDO, SolitaireTest, with_and_without_the_rest


@with_and_without_the_rest("fixes")
@on_builds("sol", ["sample", "xp"], ["high-scores", "bankroll", "undo"])
class FairPlay(SolitaireTest):
    def setUp(self):
        super().setUp()
        self.deal, self.aces = klondike.deal_with_two_aces()
        self.game = self.start(seed=self.deal)
        self.home = self.game.grip(FOUNDATIONS[-1])
        self.game.gesture((w.WM_LBUTTONDOWN, self.game.grip(self.aces[0])),
                          (w.WM_MOUSEMOVE, self.home))

    def test_a_card_clicked_after_a_cancelled_drag_stays_where_it_is(self):
        self.game.press(w.VK_ESCAPE)
        self.game.click(self.game.grip(min(set(TABLEAU) - set(self.aces))))
        self.assertEqual((self.game.cards(), self.game.score), (klondike.layout(self.deal), 0))

    def test_autoplay_during_a_drag_does_not_score_the_card_twice(self):
        self.game.press("A", w.VK_CONTROL)
        self.game.gesture((w.WM_LBUTTONUP, self.home))
        cards_home = [len(pile.faces) for pile in self.game.piles(FOUNDATIONS)]
        self.assertEqual((cards_home, self.game.score), ([0, 0, 0, 1], 10))


@with_and_without_the_rest("fixes")
class UndoAfterResize(SolitaireTest):
    def strays(self, game):
        """Return whether undoing a draw and a move, each after a resize, misplaces anything."""
        deal, aces = klondike.deal_with_two_aces()
        game.deal(deal)
        game.draw()
        strayed = []
        for move in (game.draw, lambda: game.double_click(aces[0])):
            game.resize_table(800, 400)
            before = game.places(), game.felt()
            game.resize_table(585, 400)
            move()
            game.resize_table(800, 400)
            game.command(UNDO)
            strayed.append((game.places(), game.felt()) != before)
        return strayed

    def test_the_piles_stay_in_place_as_they_do_not_in_the_original(self):
        self.assertEqual(self.strays(self.start("")), [True, True])
        self.assertEqual(self.strays(self.start()), [False, False])


@on_builds("sol", ["nt4", "nt31"], ["fixes", "all"])
class Cascade(SolitaireTest):
    def test_each_step_waits_and_a_key_still_stops_it(self):
        game = self.start()
        game.command(FORCE_WIN)
        start = time.monotonic()
        for _ in range(10):  # after each message the driver lets it take 20 steps
            game.window.post(w.WM_NULL)
        self.assertGreater(time.monotonic() - start, 10 * 20 * 0.004)
        self.assertTrue(game.state.cascading)
        self.assertIsNotNone(game.stop_cascade())
