"""The Extras submenu, its switches, the stored settings and the separate best times."""

import re

from harness import on_builds
from harness import win32 as w

from .case import BUILDS, KEY, NO_TIMES, REBASED, MinesTest, begin
from .player import BEGINNER, EXPERT, FIRST_LEVEL, INTERMEDIATE, LOST, PLAYING, WORRIED, around

SWITCHES = {"Safe Mines": "Safe", "Opening": "Opening", "No Guessing": "NoGuess",
            "Left Click Chords": "LeftClickChords"}
TIMES = "Opening and No-Guess Times..."
TICKED_AT_FIRST = {*SWITCHES, "Zoom 1x"}

# What the first release stored. Every later one must read these, so never edit them.
FIRST_RELEASE_KEY = r"Software\patcher\winmine"
FIRST_RELEASE_VALUES = {
    "Safe": 0, "Opening": 1, "NoGuess": 0, "Zoom": 2,
    "OpeningBeginnerTime": 11, "OpeningIntermediateTime": 52, "OpeningExpertTime": 163,
    "NoGuessBeginnerTime": 14, "NoGuessIntermediateTime": 65, "NoGuessExpertTime": 998,
}


def label(item):
    return item.text.replace("&", "").partition("\t")[0]


def ticked(player):
    return {label(item) for item in player.extras().walk() if item.checked}


def shown_words(player):
    """Return the words of the dialog that is open, and close it."""
    words = [control.text for control in player.game.dialog().controls()]
    player.close_dialogs()
    return " ".join(words)


def shown_times(player):
    player.choose(TIMES)
    return shown_words(player)


def start_level(player, level):
    player.window.command(FIRST_LEVEL + level)
    player.click((5, 5))


@on_builds("winmine", (*BUILDS, *REBASED), "all")
class Submenu(MinesTest):
    def test_it_stands_above_exit_and_the_rest_is_as_it_was(self):
        player, original = self.play(), self.play("")
        bar = player.window.menu()
        extras = bar.items[0].items.pop(-3)
        self.assertEqual(bar.items[0], original.window.menu().items[0])
        self.assertEqual([item.text.replace("&", "") for item in extras.items],
                         ["Hint\tH", "Odds\tO", "Pause\tP", "X-Ray\tF7", "Flag All Mines\tF8",
                          "Copy Board\tCtrl+C", "", "Undo\tCtrl+Z", "Retry This Board\tF3",
                          "Open Board...\tCtrl+O", "Save Board...\tCtrl+S", "Paste Board\tCtrl+V",
                          "", *SWITCHES, "", "Zoom", "", "Statistics..."])
        access_keys = [item.text.partition("&")[2][0].lower() for item in extras.items if item.text]
        self.assertEqual(len(set(access_keys)), len(access_keys))
        self.assertEqual(ticked(player), TICKED_AT_FIRST)
        self.assert_same_game(player, original)
        self.assertEqual(self.registry.values(KEY), {})

    def test_all_patches_play_one_game_together(self):
        player = self.play()
        player.zoom(2)
        start_level(player, INTERMEDIATE)
        player.click(min(player.mines()))
        player.game.press(w.VK_F7)
        player.game.press(w.VK_F8)
        player.choose("Copy Board")
        self.assertEqual(player.game.clipboard().count("  F"), 40 + 1)  # and the legend's
        self.assertEqual((player["mine_hits"], player["mines_left"]), (1, 0))
        self.assert_win_sets_no_record(player)
        self.assertEqual(player.game.close(), 0)


@on_builds("winmine", BUILDS, "all")
class Settings(MinesTest):
    def test_switches_are_remembered_and_the_xray_is_not(self):
        player = self.play()
        for item in (*SWITCHES, "X-Ray"):
            player.choose(item)
        self.assertEqual(ticked(player), {"X-Ray", "Zoom 1x"})
        self.assertEqual(self.registry.values(KEY), dict.fromkeys(SWITCHES.values(), 0))
        player = self.play()
        self.assertEqual(ticked(player), {"Zoom 1x"})
        player.choose("Opening")
        self.assertEqual(self.registry.get(KEY, "Opening"), 1)

    def test_nonsense_means_the_default(self):
        for name, value in {"Safe": "0", "Opening": b"\0\0\0\0", "NoGuess": 2, "Zoom": 9,
                            "OpeningExpertTime": 0, "NoGuessExpertTime": -4,
                            "NoGuessBeginnerTime": "a long text"}.items():
            self.registry.set(KEY, name, value)
        player = self.play()
        self.assertEqual(ticked(player), TICKED_AT_FIRST)
        self.assertEqual(shown_times(self.play("opening")).count("none yet"), 6)

    def test_what_the_first_release_stored_is_still_read(self):
        for name, value in FIRST_RELEASE_VALUES.items():
            self.registry.set(FIRST_RELEASE_KEY, name, value)
        player = self.play()
        self.assertEqual(ticked(player), {"Opening", "Left Click Chords", "Zoom 2x"})
        player.choose("Statistics...")
        self.assertEqual(re.findall(r"(\w+) (\d+) s", shown_words(player)),
                         [("Beginner", "11"), ("Intermediate", "52"), ("Expert", "163"),
                          ("Beginner", "14"), ("Intermediate", "65"), ("Expert", "998")])
        self.assertEqual(shown_times(self.play("no-guess")),
                         "Opening No Guessing Beginner 11 s 14 s Intermediate 52 s 65 s "
                         "Expert 163 s 998 s OK")

    def test_safe_can_be_switched_in_mid_game_but_a_hit_is_not_forgotten(self):
        player, original = self.play_classic(), self.play("")
        begin(player)
        player.click((2, 2))
        self.assertEqual(player["face"], WORRIED)
        player.choose("Safe Mines")
        self.assert_win_sets_no_record(player)
        for marks, lose in (((), lambda each: each.click((2, 2))),
                            (((3, 2), (2, 3)), lambda each: each.chord_middle((3, 3)))):
            for each in player, original:
                begin(each)
                each.right_click(*marks)
                lose(each)
            self.assertEqual((player["face"], player["mine_hits"]), (LOST, 0))
            self.assert_same_game(player, original)


@on_builds("winmine", BUILDS, "all")
class SeparateBestTimes(MinesTest):
    def win(self, player, level, seconds):
        """Return whether that was announced as a record."""
        start_level(player, level)
        player.game.tick(seconds - 1)
        player.open_safe_cells()
        return bool(player.close_dialogs())

    def test_only_a_faster_win_replaces_the_time_of_its_level(self):
        player = self.play()
        wins = ((BEGINNER, 9), (BEGINNER, 9), (BEGINNER, 4), (BEGINNER, 5), (EXPERT, 20))
        self.assertEqual([self.win(player, *each) for each in wins],
                         [True, False, True, False, True])
        self.assertEqual(self.stored_times(), {"NoGuessBeginnerTime": 4, "NoGuessExpertTime": 20})
        self.assertEqual(player.best_times(), NO_TIMES)

    def test_a_win_by_chord_counts_once(self):
        player = self.play()
        start_level(player, INTERMEDIATE)
        player.right_click(*player.mines())
        while player["face"] == PLAYING:
            opened = player.opened()
            covered = set(player.board()) - opened - player.mines()
            number = min(cell for cell in opened if around(cell) & covered)
            player.chord_middle(number)
            self.assertGreater(player["opened"], len(opened))
        self.assertEqual(player.close_dialogs(), 1)
        player.chord_middle(number)
        self.assertIsNone(player.game.dialog())
        self.assertEqual(self.stored_times(), {"NoGuessIntermediateTime": 1})

    def test_a_helped_game_enters_no_table(self):
        player = self.play()
        for give_help in (lambda: player.click(min(player.mines())),
                          lambda: player.game.press(w.VK_F8), lambda: player.game.press(w.VK_F7)):
            start_level(player, BEGINNER)
            give_help()
            self.assert_win_sets_no_record(player)
        start_level(player, BEGINNER)  # with the x-ray still on
        self.assert_win_sets_no_record(player)


@on_builds("winmine", ["sample", "xp"], "safe")
class SmallerChoices(MinesTest):
    def test_the_submenu_has_only_what_was_chosen(self):
        for patches, items in (("safe,xray", ["X-Ray", "", "Safe Mines"]),
                               ("opening", ["Opening", "", TIMES]), ("zoom", ["Zoom"])):
            self.assertEqual([label(item) for item in self.play(patches).extras().items], items)

    def test_a_new_best_time_is_named_in_a_dialog_over_the_game(self):
        player = self.play("no-guess")
        player.window.move(900, 700)
        start_level(player, BEGINNER)
        player.game.tick(6)
        player.open_safe_cells()
        self.assert_is_over_the_game(player)
        self.assertIn("New best time for Beginner, No Guessing: 7 s", shown_words(player))

    def test_without_a_submenu_safe_cannot_be_switched_off(self):
        self.registry.set(KEY, "Safe", 0)
        player = self.play("safe,fixes")
        self.assertIsNone(player.extras())
        begin(player)
        player.click((2, 2))
        self.assertEqual((player["face"], player["mine_hits"]), (WORRIED, 1))
