"""help: F1, the Help menu and About, which are alike in both games."""

import re

from harness import BUILDS, GameTest, on_builds, run_patcher
from harness import win32 as w
from harness.languages import menu_clashes, words
from mods.compiling import compiled, with_mod, write_mod

WM_HELP, EM_GETSEL, EM_GETFIRSTVISIBLELINE = 0x53, 0xB0, 0xCE
F1_LINE = "F1\tShow the rules, keys and switches"

MOD = """
static bool is_loud;
WRAPPER_FOR(add_commands, void, add_items, (void)) {
    command_add(&(Command){.label = L"&New && Old...", .key = VK_F9, .after = 510});
    command_add(&(Command){.label = L"Loud", .hint = L"100%d louder", .is_on = &is_loud});
    command_add(&(Command){.key = VK_F10});
    next_add_items();
}
"""


def solitaire_rules(game):
    texts = words("en", "sol")
    right_click = " " + texts["right_click"] if game.table.consts["has_right_click"] else ""
    return "\n\n".join([texts["rules"] + right_click, texts["keyboard_play"],
                        texts["standard_scoring"], texts["vegas_scoring"]])


class HelpTest(GameTest):
    def read_help(self, game):
        """Check the rules in the open help, close it, and return the lines that follow them."""
        page = game.dialog().control("Edit")
        self.assertEqual((page.send(EM_GETSEL), page.send(EM_GETFIRSTVISIBLELINE)), (0, 0))
        text, rules = page.text.replace("\r", ""), words("en", self.program.game)["rules"]
        if self.program.game == "sol":
            rules = solitaire_rules(game)
        self.assertEqual(text[:len(rules)], rules)
        game.press(w.VK_ESCAPE)
        self.assertIsNone(game.dialog())
        return [line.strip() for line in text[len(rules):].splitlines() if line]


@on_builds("winmine", ("sample", *BUILDS), "help")
class Alone(HelpTest):
    def test_f1_and_the_menu_show_the_rules_and_about_names_the_version(self):
        game = self.start()
        first, about = [each for each in game.window.menu().items[-1].items if each.text]
        self.assertEqual(first.text, "&How to Play\tF1")
        game.press(w.VK_F1)
        self.assertEqual(self.read_help(game), ["Keys", F1_LINE])
        game.window.command(first.id)
        self.assertEqual(self.read_help(game), ["Keys", F1_LINE])
        game.window.send(WM_HELP, 0, bytes(40))
        self.assertIsNone(game.dialog())

        game.window.command(about.id)
        version, patches, *_ = [each.text for each in game.dialog().controls()]
        self.assertTrue(version.endswith(run_patcher("--version").strip()), version)
        self.assertEqual(patches, "Patches: help")
        game.dialog().control("About the Game...").click()
        self.assertRegex(game.dialog().text, "About (Mines|Solitaire|Klondike)")


@on_builds("sol", ("sample", *BUILDS), "help")
class SolitaireAlone(Alone):
    pass


@on_builds("winmine", ["sample"], "xray,opening,help")
class Choices(HelpTest):
    def test_only_the_patches_that_are_in_are_listed(self):
        game = self.start()
        game.press(w.VK_F1)
        self.assertEqual([line.partition(":")[0] for line in self.read_help(game)],
                         ["Keys", "F7\tX-Ray", F1_LINE, "Also in the menu", "Classic", "Opening",
                          "Opening and No-Guess Times"])
        game.window.command(game.window.menu().find("About...").id)
        self.assertTrue(game.dialog().control("Patches: help, opening, xray"))

    def test_the_items_of_a_mod_are_listed_and_give_way_to_the_games_access_keys(self):
        mod = compiled(write_mod("listed", "needs commands\nwrap add_commands add_items", MOD))
        self.program = with_mod(self.program, mod, "listed,help")
        game = self.start()
        self.assertEqual(menu_clashes(game.window.menu()), [])
        game.press(w.VK_F1)
        self.assertEqual(self.read_help(game), ["Keys", "F9\tNew & Old", F1_LINE,
                                                "Switches in the menu", "Loud: 100%d louder"])


@on_builds("winmine", ["sample", "x64"], "all")
@on_builds("sol", ["sample", "xp", "nt31"], "all")
class Together(HelpTest):
    def test_every_key_and_switch_of_the_menu_is_explained(self):
        game = self.start()
        game.press(w.VK_F1)
        text = "\n".join(self.read_help(game))
        for item in game.window.menu().find("Extras").walk():
            label, _, key = item.text.replace("&", "").partition("\t")
            if label and not item.items and not re.fullmatch(r"Zoom \dx", label):
                self.assertRegex(text, "\n" + re.escape(f"{key}\t{label}".strip(".\t")) + r": \w")
        self.assertIn({"sol": "Ctrl+Y, Ctrl+Shift+Z\tRedo", "winmine": "←, →, ↑, ↓\tMove"}
                      [self.program.game], text)


@on_builds("winmine", ["sample"], "all")
class Marks(HelpTest):
    def test_the_marks_and_figures_of_the_patches_that_are_in_are_explained(self):
        game = self.start()
        game.press(w.VK_F1)
        self.assertRegex("\n".join(self.read_help(game)),
                         "(?s)Blue frames.*violet.*red bar.*3BV is.*\nH\tHint: .*\nR\tWatch")


@on_builds("sol", ["sample", "xp"], "help,score-dump")
class Clock(GameTest):
    def test_it_waits_while_the_help_is_open(self):
        game = self.start()
        for message in w.WM_LBUTTONDOWN, w.WM_LBUTTONUP:
            game.window.mouse(message, 2, 2)
        game.press(w.VK_F1)
        game.tick(8)
        game.press(w.VK_ESCAPE)
        game.tick(4)
        self.assertEqual(game.get_int("seconds"), 1)
