"""What a mod can add to the menu: by patches/common/commands.h, and as version 1.0 allowed."""

import functools
import shutil

from harness import ROOT, GameTest, on_builds, wine
from harness import win32 as w
from winmine.case import KEY, MinesTest, begin
from winmine.player import PLAYING

from .compiling import compiled, with_mod, write_mod

ITEMS = """
static bool is_loud;
static int tone = 1, hello;
static bool can_greet(void) { return tone == 1; }
static void greet(void) {
    WCHAR text[32];
    wsprintfW(text, L"%s %d", is_loud ? L"HELLO" : L"Hello", hello);
    SetWindowTextW(main_window, text);
}
WRAPPER_FOR(add_commands, void, add_items, (void)) {
    hello = command_add(&(Command){.label = L"&Hello", .key = VK_F9 | WITH_SHIFT, .run = greet,
                                   .is_available = can_greet});
    command_add(&(Command){.label = L"Loud", .key = VK_F9 | WITH_SHIFT, .group = 1,
                           .is_on = &is_loud, .setting = L"Loud"});
    command_add(&(Command){.label = L"Low", .group = 1, .choice = &tone, .value = 1});
    command_add(&(Command){.label = L"High", .group = 1, .choice = &tone, .value = 2});
    next_add_items();
}
"""


@functools.cache
def items_mod(game):
    lines = ("needs commands\nimport user32.dll SetWindowTextW wsprintfW\n"
             "wrap add_commands add_items")
    return compiled(write_mod(f"{game}-items", lines, ITEMS, game))


@on_builds("winmine", ["sample", "xp", "x64"], ["winmine-items", "all"])
@on_builds("sol", ["xp", "x64", "nt31"], ["sol-items", "all"])
class Items(GameTest):
    def test_an_item_a_key_a_switch_and_a_choice_work(self):
        self.program = with_mod(self.program, items_mod(self.program.game), self.program.patches)
        game = self.start()

        def extras():
            return game.window.menu().find("Extras")

        texts = [item.text for item in extras().items]
        self.assertEqual(texts[:4] + texts[-1:], ["Loud", "Low", "High", "", "&Hello\tShift+F9"])
        hello, title = extras().find("Hello").id, game.window.text
        game.press(w.VK_F9)
        self.assertEqual(game.window.text, title)
        game.press(w.VK_F9, w.VK_SHIFT)
        self.assertEqual(game.window.text, f"Hello {hello}")
        game.window.command(extras().find("Loud").id)
        game.window.command(hello)
        self.assertEqual(game.window.text, f"HELLO {hello}")
        game.window.command(extras().find("High").id)
        self.assertEqual([item.checked for item in extras().items[:3]], [True, False, True])
        self.assertFalse(extras().find("Hello").enabled)
        game = self.start()
        self.assertEqual([item.checked for item in extras().items[:3]], [True, True, False])


@on_builds("winmine", ["sample", "xp", "x64"], ["veteran,safe", "all"])
class FirstRelease(MinesTest):
    def test_a_mod_of_version_1_0_plays_beside_ours(self):
        folder = wine().folder / "mods/v1"
        shutil.copytree(ROOT / "tests/compatibility/mods-v1", folder, dirs_exist_ok=True)
        self.program = with_mod(self.program, compiled(folder), self.program.patches)
        player = self.play_classic()
        begin(player)
        player.click((1, 1))
        player.choose("Veteran")
        self.assertEqual((self.registry.get(KEY, "Steps"), player["face"]), (2, PLAYING))
        self.assert_win_sets_no_record(player)
