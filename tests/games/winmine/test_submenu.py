"""The Extras submenu appears only with an item to put in it."""

from harness import on_builds
from mods.compiling import compiled, with_mod, write_mod

from .case import MinesTest

ITEM_BELOW_NEW = """
WRAPPER_FOR(add_commands, void, add_item, (void)) {
    command_add(&(Command){.label = L"Again", .after = 510});
    next_add_item();
}
"""


@on_builds("winmine", ["sample"], "outside")
class NothingForIt(MinesTest):
    def test_an_item_in_the_games_own_menu_brings_no_submenu(self):
        mod = write_mod("outside", "needs commands\nwrap add_commands add_item", ITEM_BELOW_NEW)
        self.program = with_mod(self.program, compiled(mod), "outside")
        player = self.play()
        self.assertEqual(player.window.menu().items[0].items[1].text, "Again")
        self.assertIsNone(player.extras())
