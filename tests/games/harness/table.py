"""The names in a build table, so that no test holds an address."""

import functools
import shlex

from .paths import ROOT, SAMPLES

ADDRESS_COLUMN = {"symbol": 2, "global": 2, "reserve": 2, "site": 3}


class Table:
    """`addresses` has the symbols, globals and sites (the first of each name), as at `base`.
    `consts` has the constants. Both include what patch tables add with `on BUILD`.
    """

    def __init__(self, lines):
        self.base = None
        self.addresses = {}
        self.consts = {}
        for words in lines:
            if words[0] == "base":
                self.base = int(words[1], 0)
            elif words[0] == "const":
                self.consts[words[1]] = int(words[2], 0)
            elif words[0] in ADDRESS_COLUMN:
                self.addresses.setdefault(words[1], int(words[ADDRESS_COLUMN[words[0]]], 0))

    def __contains__(self, name):
        return name in self.addresses or name in self.consts


def _lines(path):
    for line in path.read_text(encoding="utf-8").splitlines():
        if words := shlex.split(line.replace("'", ""), comments=True):
            yield words


@functools.cache
def load_table(game, build):
    """Return the Table of a build."""
    folder = ROOT / "patches" / game
    path = (SAMPLES[game].parent if build == "sample" else folder / "builds") / f"{build}.build"
    added = [words[2:] for patch in sorted(folder.rglob("*.patch")) for words in _lines(patch)
             if words[:2] == ["on", build]]
    return Table([*_lines(path), *added])
