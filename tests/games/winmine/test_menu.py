"""The menu, and the settings that its switches store."""

import re

from harness import on_builds
from harness import win32 as w
from harness.languages import menu_clashes
from mods.compiling import compiled, with_mod, write_mod

from .case import BUILDS, KEY, REBASED, MinesTest, begin, shown_words, start_level
from .player import INTERMEDIATE, LOST, WORRIED

SWITCHES = {"Safe Mines": "Safe", "Left Click Chords": "LeftClickChords"}
FIRST_OF_OURS = 3000
TIMES = "Opening and No-Guess Times..."
TICKED_AT_FIRST = {*SWITCHES, "No Guessing", "Zoom 1x"}
ITEM_BELOW_NEW = """
WRAPPER_FOR(add_commands, void, add_item, (void)) {
    command_add(&(Command){.label = L"Again", .after = 510});
    next_add_item();
}
"""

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
    return {label(item) for item in player.window.menu().walk()
            if item.checked and item.id >= FIRST_OF_OURS}


def shown_times(player):
    player.choose(TIMES)
    return shown_words(player)


@on_builds("winmine", (*BUILDS, *REBASED), "all")
class Submenu(MinesTest):
    def test_everyday_commands_are_in_the_game_menu_and_the_rest_in_extras(self):
        player, original = self.play(), self.play("")
        items, own = (each.window.menu().items[0].items for each in (player, original))
        self.assertEqual([label(item) for item in items[1:17]],
                         ["Hint", "Odds", "Pause", "Undo", "Retry This Board", "Watch Last Game",
                          *map(label, own[1:7]), "Classic", "Opening", "No Guessing", ""])
        self.assertEqual([(item.id, item.checked) for item in items[16:-4] + items[-2:]],
                         [(item.id, item.checked) for item in own[6:]])
        zoom, extras = items[-4:-2]
        self.assertEqual([label(item) for item in zoom.items[:4]],
                         ["Zoom In", "Zoom Out", "Fit to Screen", "Zoom 1x"])
        self.assertEqual([item.text.replace("&", "") for item in extras.walk()],
                         ["Open Board...\tCtrl+O", "Save Board...\tCtrl+S", "Paste Board\tCtrl+V",
                          "Copy Board\tCtrl+C", "", "Open Replay...", "Save Replay...", "",
                          "Cheats", "X-Ray\tF7", "Flag All Mines\tF8", "", *SWITCHES, "",
                          "Statistics..."])
        self.assertEqual(len(extras.find("Cheats").items), 2)
        self.assertEqual(menu_clashes(player.window.menu()), [])
        self.assertEqual(ticked(player), TICKED_AT_FIRST)
        self.assert_same_game(player, original)
        self.assertEqual(self.registry.values(KEY), {"Zoom": 1})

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
        self.assertEqual(ticked(player), {"X-Ray", "No Guessing", "Zoom 1x"})
        self.assertEqual(self.registry.values(KEY),
                         {"Zoom": 1} | dict.fromkeys(SWITCHES.values(), 0))
        for dealing in "Classic", "Opening", "No Guessing":
            self.play().choose(dealing)
            player = self.play()
            self.assertEqual((ticked(player), player.status()),
                             ({dealing, "Zoom 1x"}, dealing + "  0.0 s"))

    def test_nonsense_means_the_default(self):
        for name, value in {"Safe": "0", "Opening": b"\0\0\0\0", "NoGuess": 2, "Zoom": 9,
                            "OpeningExpertTime": 0, "NoGuessExpertTime": -4,
                            "NoGuessBeginnerTime": "a long text"}.items():
            self.registry.set(KEY, name, value)
        player = self.play()
        self.assertEqual(ticked(player), TICKED_AT_FIRST - {"Zoom 1x"} | {"Zoom 4x"})
        self.assertEqual(shown_times(self.play("opening")).count("none yet"), 6)

    def test_what_the_first_release_stored_is_still_read(self):
        for name, value in FIRST_RELEASE_VALUES.items():
            self.registry.set(FIRST_RELEASE_KEY, name, value)
        player = self.play()
        self.assertEqual(ticked(player), {"Opening", "Left Click Chords", "Zoom 2x"})
        player.choose("Statistics...")
        times = []
        for index in range(6):
            player.game.dialog().control("ComboBox").select(index)
            times += [each.text for each in player.game.dialog().controls()
                      if re.fullmatch(r"\d+ s", each.text)]
        self.assertEqual(times, ["11 s", "14 s", "52 s", "65 s", "163 s", "998 s"])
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


@on_builds("winmine", ["sample", "xp"], "safe")
class SmallerChoices(MinesTest):
    def test_the_submenu_has_only_what_was_chosen(self):
        for patches, items in ("safe,xray", ["Cheats", "", "Safe Mines"]), ("opening", [TIMES]):
            self.assertEqual([label(item) for item in self.play(patches).extras().items], items)
        self.assertIsNone(self.play("zoom").extras())

    def test_without_a_submenu_safe_cannot_be_switched_off(self):
        self.registry.set(KEY, "Safe", 0)
        player = self.play("safe,fixes")
        self.assertIsNone(player.extras())
        begin(player)
        player.click((2, 2))
        self.assertEqual((player["face"], player["mine_hits"]), (WORRIED, 1))


@on_builds("winmine", ["sample"], "outside")
class NothingForIt(MinesTest):
    def test_an_item_in_the_games_own_menu_brings_no_submenu(self):
        mod = write_mod("outside", "needs commands\nwrap add_commands add_item", ITEM_BELOW_NEW)
        self.program = with_mod(self.program, compiled(mod), "outside")
        player = self.play()
        self.assertEqual(player.window.menu().items[0].items[1].text, "Again")
        self.assertIsNone(player.extras())
