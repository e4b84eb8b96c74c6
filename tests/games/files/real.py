"""The real files by name, and a patcher run in a scratch folder."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILDS
from harness.paths import GAMES, PATCHER
from harness.program import MISSING

ORIGINALS = [f"{game}-{build}-en.exe" for game in ("winmine", "sol") for build in BUILDS] + [
    "winmine-xp-ru.exe", "winmine-xp-ja.exe", "winmine-xp-zh.exe", "sol-xp-ru.exe"]
DISCS = ("discs/x64", "discs/nt31")
MENU_MOD = "mod-menu-winmine.exe"
REFUSED = {
    "mod-code-winmine.exe": "modified copy of Minesweeper, build xp",
    "mod-overlay-winmine.exe": "modified copy of Minesweeper, build xp",
    "mod-code-sol.exe": "modified copy of Solitaire, build xp",
    "other-95-winmine.exe": "16-bit",
    "other-95-sol.exe": "16-bit",
    "other-mips-sol.exe": "MIPS",
}
# Each with the game that is in it.
CONTAINERS = {
    "other-cab-winmine.ex_": "winmine-2003-en.exe",
    "other-szdd-winmine.ex_": "winmine-nt31-en.exe",
    "media-cab-sol-x64-en.ex_": "sol-x64-en.exe",
    "media-cab-sol-2003-en.ex_": "sol-2003-en.exe",
    "media-cab-winmine-xp-en.ex_": "winmine-xp-en.exe",
    "media-szdd-sol-nt31-en.ex_": "sol-nt31-en.exe",
    "media-zip-help-winmine-xp-en.zip": "winmine-xp-en.exe",
}


def real(name):
    """Return the path of a real file, or skip the test."""
    if not (GAMES / name).is_file():
        raise unittest.SkipTest(MISSING + name)
    return GAMES / name


def real_folder(name):
    """Return the path of a folder of real files, or skip the test."""
    if not (GAMES / name).is_dir():
        raise unittest.SkipTest(MISSING + name)
    return GAMES / name


def for_each(names):
    """Turn a method check_X(self, name) into one test_X for each name."""
    def decorate(cls):
        for method in [method for method in vars(cls) if method.startswith("check_")]:
            for name in names:
                def test(self, method=method, name=name):
                    getattr(self, method)(name)
                setattr(cls, f"test_{method.removeprefix('check_')}[{Path(name).stem}]", test)
        return cls
    return decorate


class FileTest(unittest.TestCase):
    """Has an empty `folder` to work in."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def patcher(self, *arguments, status=0):
        """Run the patcher with --json, check its status, and return the report."""
        done = subprocess.run([PATCHER, "--json", *arguments], cwd=self.folder,
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return json.loads(done.stdout) | {"stderr": done.stderr}

    def patched(self, original, *choice):
        """Return the bytes that the native program makes."""
        self.patcher(original, "-o", "native.exe", "--force", *choice)
        return (self.folder / "native.exe").read_bytes()

    def assert_round_trip(self, original, *choice):
        """Patch, verify and revert, and return the patch command's report."""
        report = self.patcher(original, "-o", "out.exe", "--force", *choice)
        self.patcher("verify", "out.exe")
        self.patcher("revert", "out.exe", "-o", "back.exe", "--force")
        self.assertEqual((self.folder / "back.exe").read_bytes(), original.read_bytes())
        return report
