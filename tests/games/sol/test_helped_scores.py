"""high-scores: which games count as helped, and their lists."""

from harness import on_builds
from harness import win32 as w

from . import klondike
from .klondike import TABLEAU
from .scores import DRAW_THREE, FIRST_CELL, HELPED, PLACES, VEGAS_THREE, ScoresTest, shown
from .solitaire import EVERY_BUILD, UNDO, UNSCORED, VEGAS, item
from .stored import CHOSEN_DEAL, EXTRA_UNDO, FASTEST
from .test_deals import type_number


@on_builds("sol", ["sample", "xp"], "all")
class Lists(ScoresTest):
    def test_a_helped_win_is_listed_apart_and_adds_to_no_streak(self):
        game = self.start()
        game.win(seconds=90)
        game.finish_win()
        game.deal()
        game.ask()
        game.win(seconds=40)
        self.assertEqual(item(game.stop_cascade(), PLACES).text.splitlines()[0],
                         "Standard, draw three, with help: number 1")
        game.dialog().command(w.IDCANCEL)
        self.assertEqual([[row[2] for row in shown(game, FASTEST, helped)[0]]
                          for helped in (False, True)], [["1:30"], ["0:40"]])
        self.assertEqual(self.saved().tallies[-1][:4], (2, 2, 1, 1))

    def test_the_lists_open_on_games_with_help_while_there_are_no_others(self):
        game = self.start()
        for with_hint in True, False:
            if with_hint:
                game.ask()
            game.win(seconds=40)
            game.finish_win()
            game.extra("High Scores...")
            self.assertEqual(item(game.dialog(), HELPED).checked, with_hint)
            self.assertEqual(item(game.dialog(), FIRST_CELL + 3).text, "0:40")
            game.dialog().command(w.IDCANCEL)
            game.deal()


@on_builds("sol", EVERY_BUILD, "all")
class Marks(ScoresTest):
    def marks_on_giving_up(self, game):
        self.store()
        game.deal()
        rules = VEGAS_THREE if game.scoring == VEGAS else DRAW_THREE
        unaided, helped = (self.saved(name).lists[rules] for name in ("Scores", "HelpedScores"))
        [entry] = unaided + helped
        self.assertEqual(bool(entry.marks), bool(helped))
        return entry.marks

    def test_only_undo_that_the_original_lacks_is_marked(self):
        game = self.start()
        game.play_until_home()
        for _ in range(2):
            game.draw()
            game.draw()
            game.command(UNDO)
        game.extra("Redo")
        game.command(UNDO)
        self.assertEqual(self.marks_on_giving_up(game), 0)
        game.play_until_home()
        game.draw()
        game.draw()
        game.command(UNDO)
        game.command(UNDO)
        self.assertEqual(self.marks_on_giving_up(game), EXTRA_UNDO)
        steps = game.play_until_home()
        game.play(steps[:[step[0] for step in steps].index("turn") + 1])
        game.command(UNDO)
        self.assertEqual(self.marks_on_giving_up(game), EXTRA_UNDO)
        self.assertEqual(shown(game, DRAW_THREE, helped=True)[0][0][-1], "Gave up (U)")

    def test_a_typed_deal_stays_marked_when_the_bankroll_brings_it_back(self):
        number, ace = next((deal, pile) for deal in klondike.unproven("vegas3") for pile in TABLEAU
                           if klondike.layout(deal)[pile][-1] < klondike.FACE_UP + 4)
        game = self.start()
        game.options(VEGAS, cumulative=True)
        type_number(game, str(number))
        game.close()
        game = self.start()
        self.assertEqual((game.cards(), game.window.text, game.score),
                         (klondike.layout(number), f"{game.title} - Deal {number}", -104))
        game.double_click(ace)
        self.assertEqual(self.marks_on_giving_up(game), CHOSEN_DEAL)
        game.play_until_home()
        self.assertEqual(self.marks_on_giving_up(game), 0)
        game.extra("Replay This Deal")
        game.play_until_home()
        self.assertEqual(self.marks_on_giving_up(game), CHOSEN_DEAL)
        self.assertEqual(shown(game, VEGAS_THREE, helped=True)[0][0][-1], "Gave up (R)")

    def test_a_paid_deal_that_is_tried_out_while_it_waits_comes_back_marked(self):
        game = self.start()
        game.options(VEGAS, cumulative=True)
        for offset, marks in ((1, 0), (0, CHOSEN_DEAL)):
            number = game.deal_number
            game.options(UNSCORED)
            type_number(game, str(number + offset))
            game.options(VEGAS)
            self.assertEqual(game.deal_number, number)
            game.play_until_home()
            self.assertEqual(self.marks_on_giving_up(game), marks)
