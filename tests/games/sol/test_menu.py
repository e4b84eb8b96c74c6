"""The submenu that the patches share, and its status-bar hints."""

from harness import on_builds
from harness import win32 as w

from .solitaire import EVERY_BUILD, UNDO, SolitaireTest

ASK = "Ask Before Giving Up"
AUTO_PLAY = ["Turn Cards Automatically", "Send Unneeded Cards Up", "Finish Automatically"]
ITEMS = {"high-scores": [ASK, "", "High Scores..."], "auto-play": AUTO_PLAY, "resume": [ASK],
         "controls": ["One-Click Moves"], "winnable": ["Winnable Deals Only"],
         "deal-number": ["Replay This Deal", "Play Deal Number..."],
         "bankroll": [ASK, "", "Reset Bankroll..."]}
MF_HILITE = 0x80


def words(submenu):
    return [each.text.replace("&", "").partition("\t")[0] for each in submenu.items]


@on_builds("sol", EVERY_BUILD, "all")
class Submenu(SolitaireTest):
    def test_the_patches_share_one_submenu_of_the_game_menu(self):
        original = self.start("").window.menu().items[0]
        patched = self.start().window.menu().items[0]
        [extras] = [each for each in patched.items if each.items]
        after_undo = patched.items.index(patched.find(UNDO)) + 1
        ours = patched.items[after_undo:after_undo + 4]
        self.assertEqual([each.text.replace("&", "") for each in ours],
                         ["Redo\tCtrl+Y", "Hint\tH", "Back to Winnable\tB", "Pause\tP"])
        self.assertEqual([each.id for each in patched.items if each not in (extras, *ours)],
                         [each.id for each in original.items])
        modern = [] if self.program.build == "sample" else ["Modern Cards"]
        self.assertEqual(words(extras), [
            "One-Click Moves", *AUTO_PLAY, "",
            "Replay This Deal", "Play Deal Number...", "Winnable Deals Only", ASK, "",
            *modern, "Four Colours", "", "High Scores...", "Reset Bankroll..."])
        keys = [each.text.partition("&")[2][0].lower() for each in extras.items if each.text]
        self.assertEqual(len(set(keys)), len(keys))

    def test_each_item_has_a_hint_of_its_own_in_the_status_bar(self):
        game = self.start()
        [status_bar] = game.window.controls()

        def hint(command):
            game.window.send(w.WM_MENUSELECT, MF_HILITE << 16 | command)
            return status_bar.pixels()

        commands = [each.id for each in game.window.menu().find("Extras").items if each.text]
        blank = status_bar.pixels()
        hints = [hint(command) for command in commands]
        self.assertEqual(len({blank, *hints}), 1 + len(commands))
        game.call("show_status_text", "Deal the same cards again".encode(
            "utf-16-le" if game.table.consts["wide_text"] else "ascii") + b"\0\0")
        self.assert_same_pixels(hints[4], status_bar.pixels())

    def test_no_command_is_offered_during_a_drag(self):
        game = self.start()
        game.gesture((w.WM_LBUTTONDOWN, game.grip(6)))
        offered = [each for each in game.window.menu().find("Extras").items if each.text]
        self.assertEqual({each.enabled for each in offered}, {False})


@on_builds("sol", ["sample", "xp"], list(ITEMS))
class OnePatch(SolitaireTest):
    def test_a_patch_alone_adds_only_its_own_items(self):
        extras = self.start().window.menu().find("Extras")
        self.assertEqual(words(extras), ITEMS[self.program.patches])
