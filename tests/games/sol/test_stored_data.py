"""Stored data that is damaged, too new, out of reach, or from the first release."""

import re
import struct

from harness import ROOT, on_builds
from harness import win32 as w
from harness.registry import HKEY_CURRENT_USER, KEY_ALL_ACCESS

from . import klondike, stored
from .scores import shown
from .solitaire import EVERY_BUILD, KEY, VEGAS, SolitaireTest, with_and_without_the_rest

DACL_SECURITY_INFORMATION, SYNCHRONIZE = 4, 0x100000


class SetAside(SolitaireTest):
    """Subclasses give the value's `name`, `sound` bytes for it, and what a fresh start stores."""

    name = sound = None

    def start_vegas(self):
        game = self.start()
        game.options(VEGAS, cumulative=True)
        return game

    def test_bad_data_is_set_aside_and_the_player_told_once(self):
        self.start_vegas().close()
        cases = [(stored.flip_a_bit(self.sound), "changed or damaged"),
                 (stored.seal(self.sound[:4], bytes(20000), version=3), "newer version"),
                 ("9999", "changed or damaged")]
        for data, cause in cases:
            self.registry.set(KEY, self.name, data)
            game = self.start()
            self.assertEqual(len(game.message_boxes), 1)
            self.assertIn(cause, game.message_boxes[0])
            game.dialog().command(w.IDOK)
            game.draw()
            game.deal()
            self.assertEqual(len(game.message_boxes), 1)
            self.assert_only_one_game_is_stored(self.registry.get(KEY, self.name))
            game.close()
        self.assertEqual(self.start().message_boxes, [])
        values = self.registry.values(KEY)
        self.assertEqual([values[f"{self.name}.aside.{number}"] for number in (1, 2, 3)],
                         [data for data, _ in cases])

    def test_an_edit_made_during_play_is_not_overwritten(self):
        game = self.start_vegas()
        game.draw()
        self.registry.set(KEY, self.name, stored.flip_a_bit(self.sound))
        game.deal()
        self.assertEqual(len(game.message_boxes), 1)
        self.assertEqual(self.registry.get(KEY, self.name + ".aside.1"),
                         stored.flip_a_bit(self.sound))


@with_and_without_the_rest("high-scores")
class BadScores(SetAside):
    name, sound = "Scores", stored.encode_scores({0: [stored.Entry("Cy", 99)]})

    def assert_only_one_game_is_stored(self, data):
        scores = stored.decode_scores(data)
        self.assertEqual((scores.lists, scores.tallies[-1].played), ([[]] * 5, 1))

    def test_damage_found_on_the_way_out_is_reported_at_the_next_launch(self):
        game = self.start("high-scores")
        game.draw()
        self.registry.set(KEY, self.name, self.sound[:-1])
        game.close()
        self.assertEqual((len(game.message_boxes), len(self.start().message_boxes)), (0, 1))


@with_and_without_the_rest("bankroll")
class BadBankroll(SetAside):
    name, sound = "Bankroll", stored.encode_bankroll(500)

    def assert_only_one_game_is_stored(self, data):
        self.assertEqual(stored.money(data), -52 - 52)


@on_builds("sol", ["sample", "xp"], "all")
class LimitedRights(SolitaireTest):
    """An unpatched copy stands by, to own what the patched one may not fully use."""

    def setUp(self):
        super().setUp()
        self.owner = self.start("")

    def allowing(self, rights):
        """Return the address of a security descriptor that gives everyone only those rights."""
        address = bytearray(4)
        self.owner.win32("advapi32.ConvertStringSecurityDescriptorToSecurityDescriptorW",
                         f"D:P(A;;{rights};;;WD)", 1, address, None)
        return int.from_bytes(address, "little")

    def play_two_games(self):
        game = self.start()
        game.options(VEGAS, cumulative=True)
        if game.dialog():
            game.dialog().command(w.IDOK)
        for _ in range(2):
            game.play_until_scoring()
            game.deal()
        return game

    def test_a_copy_saves_beside_one_that_runs_as_administrator(self):
        attributes = struct.pack("<3I", 12, self.allowing(hex(SYNCHRONIZE)), 0)
        self.assertTrue(self.owner.win32("kernel32.CreateMutexW", attributes, 0,
                                         "patcher.sol.store"))
        self.play_two_games()
        self.assertLess({"Scores", "Bankroll"}, self.registry.values(KEY).keys())
        self.assertEqual(stored.money(self.registry.get(KEY, "Bankroll")), -47 - 47 - 52)

    def test_a_key_that_cannot_be_written_is_reported_once_and_scores_last_the_session(self):
        before = self.registry.values(KEY)
        handle = bytearray(4)
        self.owner.win32("advapi32.RegOpenKeyExW", HKEY_CURRENT_USER, KEY, 0, KEY_ALL_ACCESS,
                         handle)

        def allow(rights):
            self.owner.win32("advapi32.RegSetKeySecurity", int.from_bytes(handle, "little"),
                             DACL_SECURITY_INFORMATION, self.allowing(rights))

        allow("KR")
        try:
            game = self.play_two_games()
            self.assertEqual((game.score, shown(game, 3)[1]),
                             (-47 - 47 - 52, "Games played: 2 Won: 0 (0%)"))
            self.assertEqual((game.close(), len(game.message_boxes)), (0, 1))
            self.assertIn("cannot write to the registry", game.message_boxes[0])
        finally:
            allow("KA")
        self.assertEqual(self.registry.values(KEY), before)


def fixture(name):
    text = (ROOT / "tests/unit/stored_scores_v1.h").read_text()
    return bytes.fromhex("".join(re.findall(r"0x(\w\w)", re.search(name + r"[^;]*", text)[0])))


@on_builds("sol", (*EVERY_BUILD, "xp-ru"), "all")
class FirstRelease(SolitaireTest):
    """Every later version must pass this with the fixture as it is."""

    def test_scores_and_bankroll_of_version_1_are_read(self):
        self.registry.set(KEY, "English", 1)
        self.registry.set(KEY, "Scores", fixture("scores_v1"))
        self.registry.set(KEY, "Bankroll", fixture("bankroll_v1"))
        game = self.start()
        standard = ["Ирина", "7935", "1:35", "62", "11/24/2001"]
        vegas = ["山田", "$208", "1:01", "64", "11/24/2001"]
        self.assertEqual([shown(game, number) for number in range(5)], [
            ([], "Games played: 0 Won: 0 (0%)"),
            ([standard + ["Won"]], "Games played: 1 Won: 1 (100%)"),
            ([], "Games played: 1 Won: 1 (100%)"),
            ([], "Games played: 1 Won: 0 (0%)"),
            ([standard + ["Draw three"]], "All games played: 3 Won: 2 (67%)")])
        self.assertEqual([shown(game, number, helped=True)[0] for number in range(5)], [
            [], [], [vegas + ["Won (R)"]],
            [["山田", "-$47", "-", "65", "11/24/2001", "Gave up (U)"]],
            [vegas + ["Draw one (R)"]]])
        game.options(VEGAS, cumulative=True)
        self.assertEqual((game.score, game.cards()), (5, klondike.layout(12345)))
        game.options(draw=1)
        self.assertEqual((game.score, game.cards()), (5, klondike.layout(15516)))
        self.assertEqual(game.message_boxes, [])
        lists = [shown(game, number)[0] for number in range(5)]
        game.draw()
        game.deal()
        self.assertEqual(stored.decode_scores(self.registry.get(KEY, "Scores")).tallies[-1][:2],
                         (4, 2))
        self.assertEqual([shown(game, number)[0] for number in range(5)], lists)
