"""The `stats` patch."""

import contextlib
import csv
import json

from harness import on_builds, run_patcher
from harness import win32 as w
from harness.registry import HKEY_CURRENT_USER, KEY_ALL_ACCESS

from .case import (BUILDS, FIELD, HISTORY_KEY, KEY, MAIN_BUILDS, START, WINDOWS_BUILDS, MinesTest,
                   begin, win)
from .player import BEST_TIMES, CHORDS, EXPERT, FIRST_LEVEL, NEW_GAME

NAME_BOX, NOTE, MEANS, FIRST_COUNT, FIRST_CELL = 100, 101, 110, 120, 1000
CB_GETCOUNT, REG_OPTION_VOLATILE = 0x146, 1
TODAY = "11/24/2001"  # as the prefix's locale writes it
# Two openings, the ten cells of the first two rows that are left of the wall, and one below it.
FIELD_3BV = 13


def shown_texts(player):
    return {control.id: control.text for control in player.game.dialog().controls()}


def counts(player):
    """Return played, won, rate, streak, longest streak and best 3BV/s."""
    texts = shown_texts(player)
    return [texts[FIRST_COUNT + column] for column in range(6)]


def top_ten(player):
    """Return the time, 3BV, 3BV/s, name and date in each row that has a time."""
    texts = shown_texts(player)
    return [[texts[first + column] for column in range(1, 6)]
            for first in range(FIRST_CELL, FIRST_CELL + 100, 10) if texts.get(first)]


def boards(player):
    """Return the name and the counts of each board in the list."""
    box, found = player.game.dialog().control("ComboBox"), {}
    for index in range(box.send(CB_GETCOUNT)):
        box.select(index)
        found[box.text] = counts(player)
    return found


def figures(player):
    return " ".join(player.footer()[-4:])


def lose(player):
    begin(player)
    player.click((2, 2))


@on_builds("winmine", BUILDS, ("stats", "all"))
class Stats(MinesTest):
    def test_the_figures_of_a_game_stand_below_the_field_and_are_published(self):
        player = self.play_to_lose()
        player.lay(FIELD)
        for command in w.SC_MINIMIZE, w.SC_RESTORE:
            player.window.post(w.WM_SYSCOMMAND, command)
        player.game.pass_time(5000)
        player.click(START, START, (0, 3))
        player.right_click((2, 2), (4, 2), START)
        player.game.tick(2)
        player.window.post(w.WM_SYSCOMMAND, w.SC_MINIMIZE)
        player.game.tick(9)
        player.window.post(w.WM_SYSCOMMAND, w.SC_RESTORE)
        player.game.pass_time(507)
        for chord in CHORDS:
            chord(player, START)
        self.assertEqual((player["clicks"], player["bbbv"]), (9, 0))
        player.open_safe_cells()
        self.assertEqual(player.close_dialogs(), 1)
        player.game.tick(3)
        player.click((1, 1))
        self.assertEqual(player.status(), "Classic  2.50 s")
        self.assertEqual(figures(player), "3BV 13 3BV/s 5.19 Clicks 21 Efficiency 62%")
        published = json.loads(run_patcher("info", "--json", self.program.path()))["globals"]
        self.assertEqual([player[int(published[name], 16)]
                          for name in ("bbbv", "clicks", "milliseconds")], [FIELD_3BV, 21, 2507])
        begin(player)
        player.game.tick(1)
        player.click((1, 9), (2, 2))
        self.assertEqual(figures(player), "3BV 1/13 3BV/s 1.00 Clicks 3 Efficiency 33%")

    def test_records_rates_and_streaks_last_and_are_reset_only_on_a_yes(self):
        player = self.play_to_lose()
        player.window.move(900, 700)
        win(player, 4800)
        player.close_dialogs()
        win(player, 4250)  # no better on the game's own clock
        self.assert_is_over_the_game(player)
        self.assertEqual(player.game.dialog().controls()[0].text,
                         "New record for Beginner, Classic: 4.25 s")
        player.game.dialog().control(NAME_BOX).set_text("Zo\u00eb & co")
        player.close_dialogs()
        self.assertEqual(player.footer()[0], "A new record, by 0.55 s!")
        lose(player)
        win(player, 4300)
        self.assertEqual((player.game.dialog(), player.footer()[0]),
                         (None, "0.05 s behind the record"))
        player.window.command(NEW_GAME)
        player.game.close()

        player = self.play()
        player.window.command(BEST_TIMES)
        for answer in w.IDNO, w.IDYES:
            self.assertEqual(counts(player), ["4", "3", "75%", "1", "2", "3.06"])
            self.assertEqual(top_ten(player)[0], ["4.25 s", "13", "3.06", "Zo\u00eb & co", TODAY])
            self.assertEqual([row[0] for row in top_ten(player)], ["4.25 s", "4.30 s", "4.80 s"])
            self.assertEqual(shown_texts(player)[MEANS],
                             "Average of the latest wins (3): 4.45 s, 2.93 3BV/s")
            player.game.dialog().control("Reset...").click()
            player.game.dialog().command(answer)
        self.assertEqual((top_ten(player), counts(player)[0]), ([], "0"))

    def test_the_history_exports_as_csv_in_which_a_name_stays_text(self):
        self.registry.set(KEY, "Name", '=1+1,"\u96f7"')
        player = self.play_to_lose()
        lose(player)
        begin(player)
        player.game.tick(2)
        player.window.command(FIRST_LEVEL + EXPERT)
        self.registry.set(HISTORY_KEY, "damaged", b"MINH")
        player.choose("Statistics...")
        self.assertTrue(player.game.dialog().control(NOTE).text.endswith("newer version: 1"))
        player.game.dialog().control("Export...").click()
        path = self.scratch_file("games.csv")
        player.pick_file(path)
        with open(path, encoding="utf-8-sig", newline="") as file:
            games = [[game[name] for name in ("Name", "Level", "Result", "Seconds", "Clicks")]
                     for game in csv.DictReader(file)]
        self.assertEqual(games, [['\'=1+1,"\u96f7"', "beginner", "lost", "0.000", "2"],
                                 ['\'=1+1,"\u96f7"', "beginner", "given up", "2.000", "1"]])


@on_builds("winmine", WINDOWS_BUILDS, "stats")
class StatsInTheRealGames(MinesTest):
    def test_one_prompt_names_a_record_here_and_in_the_games_own_best_times(self):
        player = self.play()
        player.lay(FIELD, level=EXPERT)
        player.click(START)
        player.game.tick(2)
        player.open_safe_cells()
        player.game.dialog().control(NAME_BOX).set_text("Zo\u00eb")
        self.assertEqual(player.close_dialogs(), 1)
        player.game.close()
        original = self.play("")
        original.window.command(BEST_TIMES)
        self.assertEqual(original.best_times(), [999, 999, 3])
        self.assertIn("Zo\u00eb", shown_texts(original).values())


@on_builds("winmine", MAIN_BUILDS, "stats")
class History(MinesTest):
    def test_it_is_read_in_the_order_of_its_numbers_whatever_the_registrys(self):
        player = self.play()
        lose(player)
        win(player, 1000)
        player.close_dialogs()
        lost, won = self.registry.values(HISTORY_KEY).values()
        self.registry.delete(HISTORY_KEY)
        for name, entry in ("10-1", won), ("11-1", won), ("9-1", lost):
            self.registry.set(HISTORY_KEY, name, entry)
        player.choose("Statistics...")
        self.assertEqual(counts(player)[:4], ["3", "2", "67%", "2"])

    def test_an_entry_that_cannot_be_stored_is_reported_once(self):
        player = self.play()
        with self.refusing_subkeys(player):
            for expected in 1, 0:
                lose(player)
                self.assertEqual(player.close_dialogs(), expected)
        self.assertRegex(player.game.message_boxes[0], r"(?s)cannot write.*patcher\\winmine")

    @contextlib.contextmanager
    def refusing_subkeys(self, player):
        """No lasting key can be made within a volatile one."""
        self.registry.delete(KEY)
        handle = bytearray(8)
        player.game.win32("advapi32.RegCreateKeyExW", HKEY_CURRENT_USER, KEY, 0, None,
                          REG_OPTION_VOLATILE, KEY_ALL_ACCESS, None, handle, None)
        yield
        self.registry.delete(KEY)


@on_builds("winmine", BUILDS, "all")
class StatsWithOthers(MinesTest):
    def test_each_board_that_was_played_has_a_table_and_a_pause_takes_no_time(self):
        player = self.play()
        for dealing in "Opening", "Classic":
            player.window.command(NEW_GAME)
            player.click((5, 5))
            for _ in "played", "paused":
                player.game.tick(3)
                player.game.press("P")
            player.open_safe_cells()
            self.assertEqual(top_ten(player)[0][0], "3.00 s")
            self.assertEqual(player.close_dialogs(), 1)
            player.choose(dealing)
        player.lay(FIELD, 11, 10)
        player.open_safe_cells()
        player.close_dialogs()
        begin(player)
        player.game.press("H")
        player.open_safe_cells()
        player.game.press(w.VK_F3)
        player.open_safe_cells()
        player.window.command(BEST_TIMES)
        self.assertEqual([(name, *each[:2]) for name, each in boards(player).items()],
                         [("Beginner, Classic", "1", "0"), ("Beginner, Opening", "1", "1"),
                          ("Beginner, No Guessing", "1", "1"),
                          ("11 x 10, 10 mines, Classic", "1", "1")])

    def test_two_running_games_lose_none_of_each_others(self):
        players = self.play_to_lose(), self.play()
        for player in players * 2:
            lose(player)
        player.choose("Statistics...")
        self.assertEqual(counts(player)[0], "4")
