"""Compiles mods, each into a folder of its own."""

import dataclasses
import functools
import shutil
import subprocess

from harness import ROOT, wine

FIXTURES = ROOT / "tests/compatibility"
HEADING = "game {game}\npatch {name}\nsummary A test\npayload {name}.o\n"
INCLUDES = '#include "patches/common/commands.h"\n#include "patches/{game}/sites.h"\n'


def compile_folder(folder):
    """Return the CompletedProcess."""
    return subprocess.run(["patches/compile.sh", folder], cwd=ROOT, capture_output=True, text=True,
                          check=False)


def write_mod(name, lines, source, game="winmine"):
    """Return a new folder with the patch `name`, which has these table lines and this C."""
    folder = wine().folder / "mods" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / f"{name}.patch").write_text(HEADING.format(game=game, name=name) + lines)
    (folder / f"{name}.c").write_text(INCLUDES.format(game=game) + source)
    return folder


def compiled(folder):
    if (done := compile_folder(folder)).returncode:
        raise AssertionError(done.stderr)
    return folder


@functools.cache
def compiled_afresh(name):
    folder = wine().folder / "mods" / name
    shutil.copytree(FIXTURES / name, folder, dirs_exist_ok=True)
    return compiled(folder)


def with_mod(program, folder, patches):
    """Return a Program that has these patches, the mod's among them."""
    return dataclasses.replace(program, patches=patches, mods=str(folder))
