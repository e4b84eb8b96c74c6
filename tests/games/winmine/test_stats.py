"""The `stats` patch."""

import csv
import json

from harness import on_builds, run_patcher
from harness import win32 as w

from .case import BUILDS, FIELD, KEY, START, WINDOWS_BUILDS, MinesTest, begin
from .player import BEGINNER, CHORDS, EXPERT, FIRST_LEVEL, NEW_GAME

HISTORY_KEY = KEY + r"\History"
CLASSIC, OPENING, NO_GUESS = range(3)
NAME_BOX, NOTE, FIRST_CELL = 100, 101, 1000
TODAY = "11/24/2001"  # as the prefix's locale writes it
# Two openings, the ten cells of the first two rows that are left of the wall, and one below it.
FIELD_3BV = 13


def row(player, dealing, level):
    """Return record, name, date, played, won, rate, streak and longest streak."""
    dialog = player.game.dialog()
    first = FIRST_CELL + 100 * dealing + 10 * level
    texts = {control.id: control for control in dialog.controls()}
    return [texts[first + column].text for column in range(1, 9)]


def figures(player):
    return " ".join(" ".join(player.footer()).split())


def win(player, milliseconds):
    begin(player)
    player.game.tick(milliseconds // 1000)
    player.game.pass_time(milliseconds % 1000)
    player.open_safe_cells()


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
        player.game.tick(3)
        player.click((1, 1))
        self.assertIsNone(player.game.dialog())
        self.assertEqual(figures(player), "Time 2.50 s 3BV 13 3BV/s 5.19 Clicks 21 Efficiency 62%")
        published = json.loads(run_patcher("info", "--json", self.program.path()))["globals"]
        self.assertEqual([player[int(published[name], 16)]
                          for name in ("bbbv", "clicks", "milliseconds")], [FIELD_3BV, 21, 2507])
        begin(player)
        player.game.tick(1)
        player.click((1, 9), (2, 2))
        self.assertIn("Time 1.00 s 3BV 1/13 3BV/s 1.00 Clicks 3 Efficiency 33%", figures(player))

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
        lose(player)
        win(player, 4300)
        self.assertIsNone(player.game.dialog())
        player.window.command(NEW_GAME)
        player.game.close()

        player = self.play()
        player.choose("Statistics...")
        for answer in w.IDNO, w.IDYES:
            self.assertEqual(row(player, CLASSIC, BEGINNER),
                             ["4.25 s", "Zo\u00eb & co", TODAY, "4", "3", "75%", "1", "2"])
            player.game.dialog().control("Reset...").click()
            player.game.dialog().command(answer)
        record, _, date, played, *_ = row(player, CLASSIC, BEGINNER)
        self.assertEqual((record, date, played), ("5 s", "", "0"))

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
    def test_a_name_given_to_the_games_own_best_times_is_not_asked_for_again(self):
        player = self.play()
        player.lay(FIELD, level=EXPERT)
        player.click(START)
        player.game.tick(2)
        player.open_safe_cells()
        player.game.dialog().control("Edit").set_text("Zo\u00eb")
        self.assertEqual(player.close_dialogs(), 2)
        player.choose("Statistics...")
        self.assertEqual(row(player, CLASSIC, EXPERT)[:3], ["2.00 s", "Zo\u00eb", TODAY])


@on_builds("winmine", BUILDS, "all")
class StatsWithOthers(MinesTest):
    def test_each_way_of_dealing_has_its_own_row_and_a_pause_takes_no_time(self):
        player = self.play()
        for switch in "No Guessing", "Opening":
            player.window.command(NEW_GAME)
            player.click((5, 5))
            for _ in "played", "paused":
                player.game.tick(3)
                player.game.press("P")
            player.open_safe_cells()
            self.assertEqual(player.close_dialogs(), 1)
            player.choose(switch)
        begin(player)
        player.game.press("H")
        player.open_safe_cells()
        player.game.press(w.VK_F3)
        player.open_safe_cells()
        player.choose("Statistics...")
        rows = [row(player, dealing, BEGINNER) for dealing in (CLASSIC, OPENING, NO_GUESS)]
        self.assertEqual([(each[0], each[3], each[4]) for each in rows],
                         [("", "1", "0"), ("3.00 s", "1", "1"), ("3.00 s", "1", "1")])

    def test_two_running_games_lose_none_of_each_others(self):
        players = self.play_to_lose(), self.play()
        for player in players * 2:
            lose(player)
        player.choose("Statistics...")
        self.assertEqual(row(player, CLASSIC, BEGINNER)[3], "4")
