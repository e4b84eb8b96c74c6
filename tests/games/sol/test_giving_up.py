"""The question before a saved game, a streak or money is thrown away."""

from harness import on_builds
from harness import win32 as w

from .solitaire import EVERY_BUILD, STANDARD, VEGAS, SolitaireTest

QUESTION = "Give up this game?\n\n"
GAME, STREAK = "Your progress will be lost.", "Your winning streak of 1 will end."
STAKE = "The $52 that you paid for it will not be returned."


class QuestionTest(SolitaireTest):
    tests_questions = True


@on_builds("sol", EVERY_BUILD, "all")
class Everything(QuestionTest):
    def test_every_way_to_a_new_deal_asks_and_no_keeps_the_game(self):
        game = self.start()
        game.options(VEGAS, cumulative=True)
        game.win()
        game.finish_win()
        game.deal()
        game.draw()
        before = game.cards(), game.score, game.scoring
        ways = [game.deal, lambda: game.press("R", w.VK_CONTROL), lambda: game.options(STANDARD),
                lambda: game.options(draw=1), lambda: game.options(timed=False)]
        for count, way in enumerate(ways, 1):
            way()
            self.assertEqual(game.message_boxes,
                             [QUESTION + "\n".join((GAME, STREAK, STAKE))] * count)
            game.wait(2)
            game.dialog().command(w.IDNO)
            if game.dialog():
                game.dialog().command(w.IDCANCEL)
            self.assertEqual((game.cards(), game.score, game.scoring), before)
        self.assertEqual(game.state.ticks, 0)
        game.options(status_bar=False)
        self.assertIsNone(game.dialog())
        game.options(STANDARD)
        game.dialog().command(w.IDYES)
        self.assertEqual((game.dialog(), game.scoring), (None, STANDARD))


@on_builds("sol", ["sample", "xp"], "resume")
class OneStake(QuestionTest):
    def test_each_patch_asks_only_about_its_own_stake(self):
        for patches, loss in (("resume", GAME), ("high-scores", STREAK), ("bankroll", STAKE)):
            self.registry.forget_games()
            game = self.start(patches)
            game.options(VEGAS, cumulative=True)
            game.win()
            game.finish_win()
            game.deal()
            game.draw()
            game.deal()
            self.assertEqual(game.message_boxes[-1], QUESTION + loss)
            game.kill()

    def test_nothing_is_asked_before_a_move_or_with_the_switch_off(self):
        game = self.start()
        game.deal()
        game.extra("Ask Before Giving Up")
        game.draw()
        game.deal()
        self.assertEqual((game.message_boxes, len(game.cards()[0])), ([], 24))
