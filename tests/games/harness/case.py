"""The base class of game tests, and the way to run one class on many programs."""

import sys
import unittest

from .game import Game
from .paths import SCRATCH
from .program import Program
from .wine import wine


class GameTest(unittest.TestCase):
    """Each test starts with nothing stored by any game, and its games are killed after it."""

    program = None  # set by on_builds

    def setUp(self):
        self.registry.forget_games()

    @property
    def registry(self):
        return wine().registry

    def start(self, patches=None, **options):
        """Start this class's program, or the same with other `patches` ("" for the original)."""
        program = self.program if patches is None else self.program.with_patches(patches)
        game = Game(program, **options)
        self.addCleanup(game.kill)
        return game

    def assert_same_pixels(self, actual, expected):
        """Fail if two Images differ, and save both to look at."""
        if actual == expected:
            return
        folder = SCRATCH / "failures" / self.id()
        actual.save(folder / "actual.png")
        expected.save(folder / "expected.png")
        wrong = actual.differences(expected)
        self.fail(f"{len(wrong)} pixels differ, the first at {wrong[0]}; see {folder}")


def on_builds(game, variants, patches=("",)):
    """Run the decorated GameTest on each variant (see Program.parse) with each choice of patches.

    The copies are named like `Chords[xp-ru:safe]`. Decorators may be stacked, and the decorated
    class may be subclassed; it does not run itself.
    """
    def decorate(template):
        for variant in variants:
            for choice in [patches] if isinstance(patches, str) else patches:
                name = f"{template.__name__}[{variant}:{choice or 'original'}]"
                members = {"program": Program.parse(game, variant, choice),
                           "__module__": template.__module__}
                setattr(sys.modules[template.__module__], name, type(name, (template,), members))
        return template
    return decorate
