"""score-dump. Solitaire checks the four globals against the game's state after every action; the
figures here show that those actions did what they were meant to.
"""

import json

from harness import on_builds, run_patcher
from harness import win32 as w

from . import klondike
from .klondike import TABLEAU, standard_points
from .solitaire import (EVERY_BUILD, FORCE_WIN, OPTIONS, STANDARD, UNDO, UNSCORED, VEGAS,
                        SolitaireTest)

REBASED = ("nt4-rebased", "nt31-rebased")


def later_globals(game):
    return tuple(game.get_int(name) for name in ("won", "draw", "moves"))


@on_builds("sol", (*EVERY_BUILD, "xp-ru", *REBASED), ["score-dump", "all"])
class ScoreDump(SolitaireTest):
    def test_a_standard_win_is_followed_step_by_step_up_to_its_bonus(self):
        game = self.start()
        game.options(draw=1)
        deal, expected = game.deal_number, 0
        self.assertEqual(game.cards(), klondike.layout(deal))
        game.click_felt()
        game.wait(30)
        *steps, last = game.winning_line()
        for moves, step in enumerate(steps, 1):
            game.play([step])
            self.assertEqual(later_globals(game), (0, 1, moves), step)
            expected = max(0, expected + standard_points(step))
            self.assertEqual(game.dump(), (expected, 30, STANDARD, deal), step)
        game.play([last])
        self.assertTrue(game.state.cascading)
        self.assertEqual(game.dump(), (expected + 10 + 23310, 30, STANDARD, deal))
        game.finish_win()
        self.assertEqual(later_globals(game), (1, 1, len(steps) + 1))
        game.options(draw=3)
        self.assertEqual(later_globals(game), (0, 3, 0))
        self.assertEqual(game.dump(), (0, 0, STANDARD, game.deal_number))
        self.assertNotEqual(game.deal_number, deal)

    def test_a_vegas_win_is_followed_with_the_status_bar_hidden(self):
        game = self.start()
        game.options(VEGAS, status_bar=False, outline=True, cumulative=True)
        self.assertEqual(game.dump()[:3], (-52, 0, VEGAS))
        game.win(seconds=45)
        self.assertEqual(game.dump()[:3], (208, 45, VEGAS))
        game.finish_win()
        game.deal()
        self.assertEqual(game.dump()[:3], (156, 0, VEGAS))

    def test_penalties_and_undo_are_followed_with_and_without_the_status_bar(self):
        game = self.start()
        for status_bar in (True, False):
            game.options(status_bar=status_bar)
            game.deal()
            game.play_until_scoring()
            earned = game.score
            game.draw()
            game.command(UNDO)
            self.assertEqual(game.dump()[0], earned - 2)
            for second in range(1, 11):
                game.wait(1)
                self.assertEqual(game.dump()[:2], (earned - (4 if second == 10 else 2), second))
            game.wait(50)
            self.assertEqual(game.dump()[:2], (0, 60))

    def test_every_change_of_options_is_followed(self):
        game = self.start()
        for change, expected in [({"scoring": UNSCORED}, (0, 0, UNSCORED)),
                                 ({"scoring": VEGAS}, (-52, 0, VEGAS)),
                                 ({"draw": 1}, (-52, 0, VEGAS)),
                                 ({"timed": False}, (-52, 0, VEGAS)),
                                 ({"scoring": STANDARD, "draw": 3}, (0, 0, STANDARD))]:
            game.play(game.winning_line()[:20])
            game.wait(3)
            game.options(**change)
            self.assertEqual(game.dump()[:3], expected)
            self.assertEqual(game.cards(), klondike.layout(game.dump()[3]))

    def test_the_clock_is_followed_behind_a_dialog_and_pauses_when_minimised(self):
        game = self.start()
        game.options(VEGAS)
        game.click_felt()
        game.command(OPTIONS)
        game.wait(5)
        self.assertEqual(game.dump()[1], 5)
        game.dialog().command(w.IDCANCEL)
        game.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
        game.wait(20)
        self.assertEqual(game.dump()[:2], (-52, 5))
        game.deal()
        game.play_until_scoring()
        self.assertEqual(game.dump()[:2], (-47, 0))

    def test_only_what_changes_the_cards_counts_as_a_move(self):
        deal, aces = klondike.deal_with_two_aces()
        game = self.start(seed=deal)
        game.click_felt()
        game.click(game.grip(aces[0]))
        game.move(aces[0], aces[1])
        self.assertEqual((game.cards(), game.get_int("moves")), (klondike.layout(deal), 0))
        game.double_click(aces[0])
        game.command(UNDO)
        game.gesture((w.WM_LBUTTONDOWN, game.grip(aces[0])), (w.WM_MOUSEMOVE, game.grip(2)))
        game.press(w.VK_ESCAPE)
        self.assertEqual(game.get_int("moves"), 1)
        game.options(VEGAS, draw=1)
        for _ in range(26):
            game.draw()
        self.assertEqual(game.get_int("moves"), 24)

    def test_a_game_started_minimised_has_its_mode_before_any_deal(self):
        first = self.start()
        first.options(VEGAS)
        first.close()
        game = self.start(minimised=True)
        self.assertEqual(game.dump(), (0, 0, VEGAS, 0))
        game.deal()
        self.assertEqual(game.dump()[0], -52)

    def test_double_click_and_repeated_forced_wins_are_followed(self):
        deal, pile = next((deal, pile) for deal in klondike.always_winnable() for pile in TABLEAU
                          if klondike.layout(deal)[pile][-1] < klondike.FACE_UP + 4)
        game = self.start(seed=deal)
        game.click_felt()
        game.wait(30)
        game.double_click(pile)
        self.assertEqual(game.dump()[0], 10)
        for wins in (1, 2):
            game.command(FORCE_WIN)
            self.assertEqual(game.dump()[0], 10 + wins * 23310)
            game.finish_win()
        self.assertEqual(game.close(), 0)


@on_builds("sol", EVERY_BUILD, "score-dump")
class Addresses(SolitaireTest):
    # People's own programs read these, so they may never change.
    SCORE = {"xp": 0x01007430, "2003": 0x01008430, "x64": 0x10000CB00, "2000": 0x01007430,
             "nt4": 0x02418430, "nt31": 0x0213CB00, "sample": 0x00401000}

    def test_the_globals_stand_at_their_released_addresses(self):
        names = ("score seconds scoring deal won draw moves outlook hint_from hint_to "
                 "hint_cards proven_lost").split()
        expected = {name: self.SCORE[self.program.build] + 4 * index
                    for index, name in enumerate(names)}
        for patches in ("score-dump,hint", "all"):
            info = json.loads(run_patcher("info", "--json",
                                          self.program.with_patches(patches).path()))
            self.assertEqual({name: int(info["globals"][name], 16) for name in expected}, expected)
