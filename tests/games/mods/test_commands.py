"""What a mod can add to the menu: by patches/common/commands.h, and as version 1.0 allowed."""

from harness import GameTest, on_builds
from harness import win32 as w
from winmine.case import KEY, MinesTest, begin
from winmine.player import PLAYING

from .compiling import FIXTURES, compiled_afresh, with_mod


@on_builds("winmine", ["sample", "xp", "x64"], ["winmine-items", "all"])
@on_builds("sol", ["sample", "xp", "x64", "nt31"], ["sol-items", "all"])
class Items(GameTest):
    def test_an_item_a_key_a_switch_and_a_choice_work(self):
        self.check_items(compiled_afresh("mods-1.1"))

    def test_they_work_as_version_1_1_compiled_them(self):
        self.check_items(FIXTURES / "mods-1.1")

    def check_items(self, mod):
        self.program = with_mod(self.program, mod, self.program.patches)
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
        self.program = with_mod(self.program, compiled_afresh("mods-v1"), self.program.patches)
        player = self.play_classic()
        begin(player)
        player.click((1, 1))
        player.choose("Veteran")
        self.assertEqual((self.registry.get(KEY, "Steps"), player["face"]), (2, PLAYING))
        self.assert_win_sets_no_record(player)
