"""Containers for the tests of every front end, each with the files that it must give."""

import os
import shutil
import subprocess
import tempfile

from harness import ROOT
from harness.paths import SCRATCH

from .real import CONTAINERS, real, real_folder

SAMPLE = ROOT / "samples/mines/mines.exe"

# Shell commands that make `in` from WINMINE.EXE, in an empty folder.
ISO = "xorriso -as mkisofs -quiet -o in"
STUB = "echo 'int main(void) { return 0; }' > a.c; i686-w64-mingw32-gcc -s -o a.exe a.c"
IMAGE = f"python3 '{ROOT}/tests/games/files/disc_images.py'"
RECIPES = {
    "cabinet-stored": "gcab -c in WINMINE.EXE",
    "cabinet-mszip": "echo hi > a.txt; mv WINMINE.EXE game; gcab -cz in a.txt game",
    "szdd": "mscompress WINMINE.EXE; mv WINMINE.EXE_ in",
    "zip-stored": "zip -q0 - WINMINE.EXE > in",
    "zip-deflate": "mkdir 'ü d'; mv WINMINE.EXE 'ü d/any name'; zip -qr9 a.zip 'ü d'; mv a.zip in",
    "zip-descriptors": "zip -q - WINMINE.EXE | cat > in",
    "zip-64": "zip -q -fz a.zip WINMINE.EXE; mv a.zip in",
    "zip-of-szdd": "mscompress WINMINE.EXE; zip -q - WINMINE.EXE_ > in",
    "iso": f"mkdir -p d/I386; gcab -cz d/I386/WINMINE.EX_ WINMINE.EXE; {ISO} d",
    "iso-joliet": f"mkdir -p 'd/My Games/2/3/4'; mv WINMINE.EXE 'd/My Games/2/3/4'; {ISO} -J d",
    "zip-of-iso": f"mkdir d; gcab -cz d/WINMINE.EX_ WINMINE.EXE; {ISO} d; zip -q a in; mv a.zip in",
    "folder": "mkdir -p in/WINDOWS/system32; mv WINMINE.EXE in/WINDOWS/system32",
    "folder-renamed": "mkdir -p 'in/Old Games'; mv WINMINE.EXE 'in/Old Games/Winmine__XP.exe'",
    "folder-of-zip": "mkdir in; mv WINMINE.EXE Winmine__XP.exe; zip -q in/a.zip Winmine__XP.exe",
    "zip-deflate64": "7z a -tzip -mm=Deflate64 a.zip WINMINE.EXE; mv a.zip in",
    "extractor-zip": f"{STUB}; zip -q a.zip WINMINE.EXE; cat a.exe a.zip > in",
    "extractor-zip-adjusted": f"{STUB}; zip -q a WINMINE.EXE; cat a.exe a.zip > b.exe; "
                              "zip -qA b.exe; mv b.exe in",
    "extractor-cabinet": f"{STUB}; gcab -cz a.cab WINMINE.EXE; cat a.exe a.cab > in",
    "extractor-resource": "gcab -cz a.cab WINMINE.EXE; echo 'CABINET RCDATA \"a.cab\"' | "
                          f"i686-w64-mingw32-windres -o a.o; {STUB} a.o; mv a.exe in",
    "iso-deep": f"mkdir -p d/SETUP/XP/SP3/EN/PRO/I386; mv WINMINE.EXE d/*/*/*/*/*/I386; {ISO} d",
    "raw-mode-1": f"{ISO} WINMINE.EXE; {IMAGE} mode-1 in in",
    "raw-mode-2": f"{ISO} WINMINE.EXE; {IMAGE} mode-2 in in",
    "cue": f"{ISO} WINMINE.EXE; {IMAGE} mode-1 in a.bin; "
           "printf 'FILE \"A.BIN\" BINARY\\r\\n  TRACK 01 MODE1/2352\\r\\n' > in",
    "nero": f"{ISO} WINMINE.EXE; {IMAGE} nero in in",
}
DISCS = {
    "x64": {"winmine": "winmine-2003-en.exe", "sol": "sol-2003-en.exe", "cards": "cards-x86.dll"},
    "nt31": {"winmine": "winmine-nt31-en.exe", "sol": "sol-nt31-en.exe"},
}
SOURCES = [*RECIPES, *CONTAINERS, *(f"{disc}-{form}" for disc in DISCS for form in ("disc", "iso"))]


def image_of(folder):
    """Return an ISO image of a real disc, made once."""
    image = SCRATCH / f"{folder.name}.iso"
    if not image.exists():
        SCRATCH.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=SCRATCH) as work:
            subprocess.run([*ISO.split(), "-J", folder], cwd=work, check=True, capture_output=True)
            os.replace(f"{work}/in", image)
    return image


def source(name, folder):
    """Return the path of one of SOURCES, and the bare files in it by game."""
    if name in RECIPES:
        (folder / "source").mkdir()
        shutil.copy(SAMPLE, folder / "source/WINMINE.EXE")
        subprocess.run(["sh", "-ec", RECIPES[name]], cwd=folder / "source", check=True,
                       capture_output=True)
        return folder / "source/in", {"winmine": SAMPLE}
    if name in CONTAINERS:
        return real(name), {CONTAINERS[name].partition("-")[0]: real(CONTAINERS[name])}
    disc, _, form = name.partition("-")
    path = real_folder("discs/" + disc)
    return path if form == "disc" else image_of(path), {
        game: real(file) for game, file in DISCS[disc].items()}


def expected(test, games):
    """Return by name the files that --all must give."""
    names = {"winmine": "winmine_safe.exe", "sol": "sol_plus.exe", "cards": "cards.dll"}
    return {names[game]: path.read_bytes() if game == "cards" else test.patched(path, "--all")
            for game, path in games.items()}


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
