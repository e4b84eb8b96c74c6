"""high-scores: what is recorded and when, the name prompt, and the dialog."""

import contextlib

from harness import GameExited, on_builds
from harness import win32 as w

from . import klondike, stored
from .klondike import STOCK
from .scores import (DRAW_THREE, FIRST_CELL, FIRST_FIGURE, NAME_BOX, PLACES, RESET, STREAKS, TALLY,
                     VEGAS_THREE, ScoresTest, shown)
from .solitaire import (DEAL, FORCE_WIN, KEY, UNDO, UNSCORED, VEGAS, Solitaire, item,
                        with_and_without_the_rest)
from .stored import FASTEST, Entry

KEYEVENTF_KEYUP = 2
NAME = "Ирина 山田 & \U0001F0A1"


@with_and_without_the_rest("high-scores")
class HighScores(ScoresTest):
    def test_a_win_asks_for_a_name_in_any_script_and_is_shown_after_a_restart(self):
        self.store()
        game = self.start()
        game.win(seconds=75)
        row = [NAME, str(game.score), "1:15", str(game.deal_number), "11/24/2001"]
        prompt = game.stop_cascade()
        self.assertEqual(item(prompt, PLACES).text.splitlines(),
                         ["Standard, draw three: number 1", "Fastest wins: number 1"])
        self.assertEqual(item(prompt, NAME_BOX).text, "Ann")
        item(prompt, NAME_BOX).set_text(f"  {NAME} ")
        self.assertEqual([item(prompt, FIRST_FIGURE + i).text for i in range(4)],
                         [row[1], "9310", "1:15", str(len(game.winning_line()))])
        prompt.command(w.IDOK)
        self.assertEqual((game.dialog(), game.score), (None, 0))
        game.play_until_home()
        gave_up = [NAME, str(game.score), "0:00", str(game.deal_number), "11/24/2001", "Gave up"]
        game.deal()
        game.close()
        game = self.start()
        self.assertEqual(shown(game, DRAW_THREE),
                         ([row + ["Won"], gave_up], "Games played: 2 Won: 1 (50%)"))
        self.assertEqual(shown(game, FASTEST),
                         ([row + ["Draw three"]], "All games played: 2 Won: 1 (50%)"))
        self.assertEqual(shown(game, 0), ([], "Games played: 0 Won: 0 (0%)"))

    def test_a_game_given_up_is_recorded_once_under_its_own_rules_without_a_prompt(self):
        self.store()
        endings = [Solitaire.deal, lambda game: game.options(draw=1),
                   lambda game: game.options(VEGAS), Solitaire.close, Solitaire.log_off]
        game, expected = self.start(), [[] for _ in range(5)]
        if game.has("resume"):  # then leaving is no end
            endings[3:] = [Solitaire.deal] * 2
        for end, rules in zip(endings, (1, 1, 0, 2, 2)):
            if end is Solitaire.log_off:
                game = self.start()
            game.play_until_home()
            game.wait(3)
            expected[rules].append(Entry("Ann", game.score, 3, game.deal_number, 20011124, rules))
            expected[rules].sort(key=lambda entry: -entry.score)
            end(game)
            self.assertEqual((self.saved().lists, game.message_boxes), (expected, []))
        self.assertEqual([self.counts(rules) for rules in range(3)], [(1, 0), (2, 0), (2, 0)])

    def test_a_game_given_up_with_no_card_on_a_foundation_is_only_counted(self):
        game = self.start()
        game.draw()
        game.deal()
        self.assertEqual(shown(game, DRAW_THREE), ([], "Games played: 1 Won: 0 (0%)"))

    def test_the_clock_stops_behind_the_dialog(self):
        game = self.start()
        game.draw()
        game.wait(2)
        game.extra("High Scores...")
        game.wait(30)
        game.dialog().command(w.IDCANCEL)
        game.wait(1)
        self.assertEqual(game.state.ticks, 4 * 3)

    def test_an_eleventh_score_drops_the_lowest_unless_it_only_ties(self):
        scores = [300, 200, 100, 50, 0, -10, -20, -50, -52, -52]
        ten = [Entry(f"Player {place}", score, rules=3) for place, score in enumerate(scores)]
        self.store({VEGAS_THREE: ten})
        game = self.start()
        game.options(VEGAS, timed=False)
        game.play_until_scoring()
        game.command(UNDO)
        game.deal()
        self.assertEqual(self.saved().lists[VEGAS_THREE], ten)
        game.play_until_scoring()
        game.deal()
        rows, tally = shown(game, VEGAS_THREE)
        self.assertEqual([row[1] for row in rows], ["$300", "$200", "$100", "$50", "$0", "-$10",
                                                    "-$20", "-$47", "-$50", "-$52"])
        self.assertEqual((rows[7][:3], rows[9][0]), (["Ann", "-$47", "-"], "Player 8"))
        self.assertEqual(tally, "Games played: 2 Won: 0 (0%)")

    def test_a_win_that_enters_no_list_is_only_counted(self):
        lists = {FASTEST: [Entry("Quick", 0, 5, won=1)] * 10}
        self.store(lists)
        game = self.start()
        game.options(UNSCORED)
        game.win(seconds=6)
        self.assertFalse(item(game.stop_cascade(), NAME_BOX).handle)
        self.assertEqual(self.saved().lists, [[], [], [], [], lists[FASTEST]])
        self.assertEqual(self.counts(5), (1, 1))

    def test_cumulative_vegas_records_one_game_and_a_close_in_the_cascade_loses_nothing(self):
        self.store()
        game = self.start()
        game.options(VEGAS, cumulative=True)
        game.deal()
        game.win(seconds=9)
        self.assertEqual(game.score, 156)
        win = Entry("Ann", 208, 9, game.deal_number, 20011124, 3, 1)
        with contextlib.suppress(GameExited):
            game.window.post(w.WM_CLOSE)
        self.assertEqual(self.saved().lists, [[], [], [], [win], [win]])

    def test_a_win_survives_a_kill_at_the_prompt(self):
        self.store()
        game = self.start()
        game.win()
        score = game.score
        game.stop_cascade()
        game.kill()
        rows, tally = shown(self.start(), DRAW_THREE)
        self.assertEqual([row[:2] for row in rows], [["Ann", str(score)]])
        self.assertEqual(tally, "Games played: 1 Won: 1 (100%)")

    def test_a_deal_in_the_cascade_does_not_disturb_the_win(self):
        game = self.start()
        game.win()
        score = game.score
        game.command(DEAL)
        item(game.stop_cascade(), NAME_BOX).set_text("Bo")
        game.dialog().command(w.IDCANCEL)
        game.close()
        self.assertEqual([entry[:2] for entry in self.saved().lists[DRAW_THREE]], [("Bo", score)])
        self.assertEqual(self.counts(DRAW_THREE), (1, 1))

    def test_cheats_and_untouched_deals_are_never_recorded(self):
        game = self.start()
        game.click_felt()
        game.deal()
        game.play_until_scoring()
        game.command(FORCE_WIN)
        self.assertFalse(item(game.stop_cascade(), NAME_BOX).handle)
        game.dialog().command(w.IDOK)
        with game.holding(w.VK_CONTROL, w.VK_MENU, w.VK_SHIFT):
            game.draw()
        self.assertEqual(len(game.cards()[STOCK]), 23)
        game.draw()
        game.deal()
        self.assertIsNone(self.registry.get(KEY, "Scores"))
        game.play_until_home()
        game.deal()
        self.assertEqual(self.counts(DRAW_THREE), (1, 0), "the next game is honest")
        self.assertNotEqual(self.saved().lists[DRAW_THREE][0].name, "")

    def test_two_copies_lose_none_of_each_others_scores(self):
        self.store()
        first, second = self.start(), self.start(seed=klondike.always_winnable()[-1])
        first.win()
        prompt = first.stop_cascade()
        second.play_until_home()
        second.deal()
        item(prompt, NAME_BOX).set_text("Bo")
        prompt.command(w.IDOK)
        second.play_until_home()
        second.deal()
        self.assertCountEqual([(entry.name, entry.won) for entry in self.saved().lists[DRAW_THREE]],
                              [("Bo", 1), ("Ann", 0), ("Bo", 0)])
        self.assertEqual(self.counts(DRAW_THREE), (3, 1))

    def test_reset_asks_first_and_keeps_the_name(self):
        self.store({DRAW_THREE: [Entry("Cy", 99, rules=1)]})
        game = self.start()
        game.extra("High Scores...")
        dialog = game.dialog()
        for answer, name in ((w.IDNO, "Cy"), (w.IDYES, "")):
            item(dialog, RESET).click()
            game.dialog().command(answer)
            self.assertEqual(item(dialog, FIRST_CELL + 1).text, name)
        self.assertEqual(self.saved(), ("Ann", [(0,) * 6] * 7, [[]] * 5))


@on_builds("sol", ["sample", "xp", "nt31"], "high-scores")
class Statistics(ScoresTest):
    def test_the_win_rate_streaks_and_mean_winning_time_are_shown(self):
        game = self.start()
        for seconds in (60, 100, None, 50):
            if seconds:
                game.win(seconds)
                game.finish_win()
            else:
                game.draw()
            game.deal()
        game.extra("High Scores...")
        self.assertEqual([" ".join(item(game.dialog(), line).text.split())
                          for line in (TALLY, STREAKS)],
                         ["Games played: 4 Won: 3 (75%)",
                          "Winning streak: 1 Longest: 2 Mean winning time: 1:10"])
        self.assertEqual(self.saved().tallies[-1], stored.Tally(4, 3, 2, 1, 3, 210))


@on_builds("sol", ["sample", "xp"], "all")
class Order(ScoresTest):
    def test_vegas_wins_are_ordered_by_time(self):
        game = self.start()
        game.options(VEGAS)
        for seconds in (90, 40):
            game.win(seconds)
            game.finish_win()
            game.deal()
        self.assertEqual([row[1:3] for row in shown(game, VEGAS_THREE)[0]],
                         [["$208", "0:40"], ["$208", "1:30"]])

    def test_every_entry_of_an_earlier_release_survives_and_wins_come_first(self):
        hinted = Entry("Cy", 9000, rules=1, won=1, marks=stored.HINT)
        gave_up, won = Entry("Di", 700, rules=1), Entry("Ed", 500, rules=1, won=1)
        self.store({DRAW_THREE: [hinted, hinted, gave_up, won]})
        for _ in range(2):
            self.start().close()
            self.assertEqual([self.saved(name).lists[DRAW_THREE]
                              for name in ("Scores", "HelpedScores")],
                             [[won, gave_up], [hinted, hinted]])


@on_builds("sol", ["sample", "xp"], "high-scores")
class Names(ScoresTest):
    def test_blanks_keep_the_last_name_and_a_long_one_is_cut_between_characters(self):
        self.store()
        game = self.start()
        for text, button, name in ((" \u3000", w.IDOK, "Ann"), ("Bo", w.IDCANCEL, "Bo"),
                                   ("\U0001F0A1" * 20, w.IDOK, "\U0001F0A1" * 15)):
            game.win()
            item(game.stop_cascade(), NAME_BOX).set_text(text)
            game.dialog().command(button)
            self.assertEqual(self.saved().lists[FASTEST][-1].name, name)
            game.deal()

    def test_the_key_that_stops_the_cascade_does_not_answer_the_prompt(self):
        game = self.start()
        game.win()
        # Unlike a posted key, a real one goes to whatever has the focus when it is read.
        game.win32("user32.SetForegroundWindow", game.window.handle)
        game.win32_aside("user32.keybd_event", w.VK_ESCAPE, 1, 0, 0)
        game.sync()
        game.win32_aside("user32.keybd_event", w.VK_ESCAPE, 1, KEYEVENTF_KEYUP, 0)
        game.sync()
        self.assertEqual(game.dialog().text, "You Won")


@on_builds("sol", ["sample", "xp", "2003", "x64"], "all")
class Autoplay(ScoresTest):
    def test_a_win_finished_by_autoplay_and_stopped_by_a_click_is_recorded_in_full(self):
        game = self.start()
        game.options(VEGAS, cumulative=True)
        game.play(game.winning_line()[:-3])
        game.right_click()
        game.click_felt()
        self.assertEqual(game.dialog().text, "You Won")
        self.assertEqual([entry.score for entry in self.saved().lists[VEGAS_THREE]], [208])
        self.assertEqual(stored.money(self.registry.get(KEY, "Bankroll")), 208)


@on_builds("sol", ["sample", "xp"], "all")
class Races(ScoresTest):
    def test_copies_that_save_at_the_same_time_lose_no_game_and_no_stake(self):
        self.start().options(VEGAS, cumulative=True)
        copies = [self.start(), self.start(),
                  self.start(build="sample" if self.program.build == "sample" else "x64")]
        stocks = [game.grip(STOCK) for game in copies]
        for _ in range(40):
            for game, stock in zip(copies, stocks):
                game.window.mouse(w.WM_LBUTTONDOWN, *stock, sync=False)
                game.window.mouse(w.WM_LBUTTONUP, *stock, sync=False)
                game.window.post(w.WM_COMMAND, DEAL, sync=False)
        for game in copies:
            game.sync()
        self.assertEqual(self.counts(VEGAS_THREE), (120, 0))
        self.assertEqual(stored.money(self.registry.get(KEY, "Bankroll")), -52 * (4 + 120))
