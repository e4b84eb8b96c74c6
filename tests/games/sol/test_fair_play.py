"""The original's two holes in dragging are closed wherever points and money are kept."""

from harness import BUILDS, on_builds
from harness import win32 as w

from . import klondike
from .solitaire import FOUNDATIONS, TABLEAU, SolitaireTest
from .test_undo import deal_with_two_aces


@on_builds("sol", BUILDS, "all")
@on_builds("sol", ["xp"], ["high-scores", "bankroll", "undo"])
class FairPlay(SolitaireTest):
    def setUp(self):
        super().setUp()
        self.deal, self.aces = deal_with_two_aces()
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
