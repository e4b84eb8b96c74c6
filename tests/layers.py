"""Checks the includes of the project's C: they point only down the layers, and form no circle.

usage, from the top of the project: layers.py

A module is a .c file with the header of its name. docs/architecture.md describes the layers.
"""

import graphlib
import re
import sys
from pathlib import Path

BASE = ["pe/base"]
PE = [*BASE, "pe"]
ENGINE = [*PE, "patcher/media", "patcher/tables", "patcher/record", "patcher/identify",
          "patcher/link", "patcher"]
COMMAND_LINE = [*ENGINE, "patcher/author", "patcher/front", "patcher/cli"]
EVERY_FRONT = [*COMMAND_LINE, "patcher/session"]
COMMON = ["patches/common", "patches/common/stored"]

# For each folder, those that it may include besides itself.
MAY_INCLUDE = {
    "pe/base": [],
    "pe": BASE,
    "patcher/media": BASE,
    "patcher/tables": PE,
    "patcher/record": PE,
    "patcher/identify": [*PE, "patcher/media", "patcher/tables", "patcher/record"],
    "patcher/link": [*PE, "patcher/tables"],
    "patcher": ENGINE,
    "patcher/author": ENGINE,
    "patcher/front": ENGINE,
    "patcher/session": [*ENGINE, "patcher/front"],
    "patcher/cli": COMMAND_LINE,
    "patcher/posix": COMMAND_LINE,
    "patcher/windows": EVERY_FRONT,
    "patcher/web": EVERY_FRONT,
    "patcher/web/include": [],
    "patcher/embed": [*BASE, "patcher/tables"],
    "patches/common/stored": [],
    "patches/common": ["patches/common/stored"],
}
for top in map(str, (table.parent for table in Path("patches").glob("*/*.game"))):
    plain = [str(folder) for folder in Path(top).glob("*/")
             if folder.name not in ("builds", "features", "helpers")]
    MAY_INCLUDE |= dict.fromkeys(plain, [*plain, "patches/common/stored"])
    MAY_INCLUDE[top] = ["patches/common"]
    MAY_INCLUDE[f"{top}/helpers"] = [*COMMON, top, *plain]
    MAY_INCLUDE[f"{top}/features"] = [*COMMON, top, *plain, f"{top}/helpers"]

NEVER = {"patcher/link/object": "patcher/tables"}


def faults():
    modules = graphlib.TopologicalSorter()
    for path in sorted(each for top in ("pe", "patcher", "patches")
                       for each in Path(top).rglob("*.[ch]")):
        folder, module = str(path.parent), str(path.with_suffix(""))
        if folder not in MAY_INCLUDE:
            yield f"{path}: this folder has no place in the layers"
            continue
        for name in re.findall(r'^#include "(.*)"', path.read_text(encoding="utf-8"), re.M):
            other = Path(name)
            is_allowed = (str(other.parent) in [folder, *MAY_INCLUDE[folder]]
                          and NEVER.get(module) != str(other.parent))
            if not is_allowed and name != "patcher/version.h":
                yield f"{path}: it may not include {name}"
            if str(other.with_suffix("")) != module:
                modules.add(module, str(other.with_suffix("")))
    try:
        modules.prepare()
    except graphlib.CycleError as error:
        yield "a circle of includes: " + " <- ".join(error.args[1])


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
