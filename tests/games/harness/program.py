"""A file to test: one edition of one build of a game, with a choice of patches."""

import dataclasses
import functools
import pathlib
import shutil
import subprocess
import unittest

from . import pe
from .paths import GAMES, PATCHER, ROOT, SAMPLES
from .table import load_table
from .wine import wine

BUILDS = ("xp", "2003", "x64", "2000", "nt4", "nt31")
RELEASES = {"1.0.0": "a960822", "1.1.0": "d4a4673"}
OTHER_BASE = 0x23450000
MISSING = "missing "  # starts the reason for a skip, before the file's name

# The edition "as-de" is the English file with this language id on its resources.
LANGUAGE_IDS = {"ru": 0x419, "zh": 0x804, "ja": 0x411, "de": 0x407, "fr": 0x40C, "it": 0x410,
                "es": 0xC0A, "swiss": 0x807, "taiwan": 0x404, "polish": 0x415}


@dataclasses.dataclass(frozen=True)
class Program:
    """`patches` is a list as for --only, or "all", or "" for the original."""

    game: str
    build: str
    edition: str = "en"
    patches: str = ""
    rebased: bool = False
    mods: str = ""  # a folder for --patches
    release: str = ""  # one of RELEASES, to be patched by that instead of by this checkout
    has_cards_dll: bool = True  # False also keeps Wine's own from Solitaire

    @classmethod
    def parse(cls, game, variant, patches=""):
        """`variant` is BUILD[-EDITION][-rebased], such as "xp", "xp-ru" or "xp-as-de"."""
        build, _, edition = variant.removesuffix("-rebased").partition("-")
        return cls(game, build, edition or "en", patches, variant.endswith("-rebased"))

    def __str__(self):
        rebased = "-rebased" if self.rebased else ""
        bare = "" if self.has_cards_dll else "-bare"
        return (f"{self.game}{self.release}-{self.build}-{self.edition}{rebased}{bare}-"
                f"{self.patches or 'original'}")

    def with_patches(self, patches):
        """Return the same program with other patches."""
        return dataclasses.replace(self, patches=patches)

    def table(self):
        """Return the build's Table."""
        return load_table(self.game, self.build)

    def original(self):
        """Return the path of the unpatched file, or skip the test if it is not there."""
        if self.build == "sample":
            return SAMPLES[self.game]
        edition = "en" if self.edition.startswith("as-") else self.edition
        path = GAMES / f"{self.game}-{self.build}-{edition}.exe"
        if not path.is_file():
            raise unittest.SkipTest(MISSING + path.name)
        return path

    @functools.cache
    def path(self):
        """Return the path of a copy that is ready to run, made once in each test run."""
        original = self.original()
        mod = f"-with-{pathlib.Path(self.mods).name}" if self.mods else ""
        folder = wine().folder / "programs" / f"{self}{mod}"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        path = folder / f"{self.game}.exe"
        if self.edition.startswith("as-"):
            english, original = original.read_bytes(), folder / "original.exe"
            original.write_bytes(pe.with_language(english, LANGUAGE_IDS[self.edition[3:]]))
        if self.patches:
            choice = ["--all"] if self.patches == "all" else ["--only", self.patches]
            mods = ["--patches", self.mods] if self.mods else []
            run_patcher(original, "-o", path, *choice, *mods,
                        program=released_patcher(self.release) if self.release else PATCHER)
        else:
            shutil.copyfile(original, path)
        if self.rebased:
            path.write_bytes(pe.rebase(path.read_bytes(), OTHER_BASE))
        cards = GAMES / f"cards-{pe.machine(path.read_bytes())}.dll"  # or else Wine's own serves
        if self.game == "sol" and self.build != "sample" and self.has_cards_dll and cards.is_file():
            shutil.copyfile(cards, folder / "cards.dll")
        return path


@functools.cache
def released_patcher(release):
    """Build an earlier release from the history, or skip the test if that is not there."""
    folder = wine().folder / f"release-{release}"
    if not (folder / "build/patcher").exists():
        sources = subprocess.run(["git", "-C", ROOT, "archive", RELEASES[release]],
                                 capture_output=True, check=False)
        if sources.returncode:
            raise unittest.SkipTest(f"{MISSING}the commit of release {release}")
        folder.mkdir(exist_ok=True)
        subprocess.run(["tar", "-x", "-C", folder], input=sources.stdout, check=True)
        subprocess.run(["make", "-s", "-C", folder, "BUILD=build", "CFLAGS=-O0"], check=True)
    return folder / "build/patcher"


def run_patcher(*arguments, program=PATCHER):
    """Run the patcher, which must succeed, and return what it printed."""
    done = subprocess.run([program, *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        raise AssertionError(f"the patcher exited with {done.returncode}: {done.stderr.strip()}")
    return done.stdout
