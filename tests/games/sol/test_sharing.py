"""A game for the bankroll pays exactly once, whichever copies it passes through."""

import itertools

from harness import on_builds

from . import klondike, stored
from .solitaire import KEY, UNDO, VEGAS, SolitaireTest

STORING = ("bankroll", "high-scores", "resume", "undo")
PATCH_SETS = [",".join(chosen) for count in range(1, len(STORING) + 1)
              for chosen in itertools.combinations(STORING, count) if chosen != ("undo",)]


class SharingTest(SolitaireTest):
    def money(self):
        return stored.money(self.registry.get(KEY, "Bankroll"))

    def leave_game_with_a_card_home(self, patches):
        """Return the steps that are left."""
        game = self.start(patches)
        game.options(VEGAS, cumulative=True)
        steps = game.play_until_scoring()
        game.close()
        self.assertEqual(self.money(), -47)
        return steps


@on_builds("sol", ["sample"], PATCH_SETS)
@on_builds("sol", ["xp"], ["resume", "resume,undo"])
class Pairs(SharingTest):
    def test_what_is_won_in_this_copy_is_there_in_the_first(self):
        for first in ("bankroll,resume", "all"):
            self.setUp()
            steps = self.leave_game_with_a_card_home(first)
            game = self.start()
            if game.has("resume"):
                while game.score == -47:
                    game.play([steps.pop(0)])
            expected = -42 if game.has("resume") else -47 - 52 * game.has("bankroll")
            game.kill()
            game = self.start(first)
            self.assertEqual((game.score, self.money()), (expected, expected))
            game.play(steps)
            self.assertEqual(self.money(), expected + (250 if "resume" in self.program.patches
                                                       else 255))
            game.kill()


@on_builds("sol", ["sample", "xp"], "resume,undo")
class Undoing(SharingTest):
    def test_a_card_undone_in_a_copy_without_bankroll_does_not_pay_twice(self):
        steps = self.leave_game_with_a_card_home("all")
        game = self.start()
        game.command(UNDO)
        game.close()
        game = self.start("all")
        self.assertEqual((game.score, self.money()), (-52, -52))
        game.extra("Redo")
        game.play(steps)
        self.assertEqual(self.money(), 208)

    def test_a_game_that_release_1_1_saved_moves_out_of_its_reach(self):
        self.leave_game_with_a_card_home("all")
        self.assertIsNone(self.registry.get(KEY, "Game1"))
        saved = self.registry.get(KEY, "Game9")
        self.registry.delete(KEY, "Game9")
        self.registry.set(KEY, "Game1", saved)
        self.assertEqual(self.start().score, -47)
        self.assertEqual([self.registry.get(KEY, name) for name in ("Game1", "Game9")],
                         [None, saved])


@on_builds("sol", ["xp"], "all")
class EarlierReleases(SharingTest):
    def test_they_leave_a_game_for_the_bankroll_alone_and_share_the_money(self):
        for release, patches, stake in (("1.1.0", "resume,undo", 0), ("1.1.0", "all", 52),
                                        ("1.0.0", "bankroll", 52)):
            self.setUp()
            steps = self.leave_game_with_a_card_home("all")
            old = self.start(patches, release=release, seed=30000)
            self.assertEqual((old.cards(), old.message_boxes),
                             (klondike.layout(old.deal_number), []))
            old.close()
            game = self.start()
            game.play(steps)
            self.assertEqual(self.money(), 208 - stake)
            game.kill()

    def test_a_game_of_1_1_is_won_in_a_copy_without_bankroll_and_pays_once(self):
        old = self.start(release="1.1.0")
        old.options(VEGAS, cumulative=True)
        steps = old.play_until_scoring()
        old.close()
        self.start("resume").play(steps)
        self.assertEqual(self.money(), 208)
