"""What is known of deals apart from the game: the shuffle, winnable deals and winning lines."""

import functools
import re
import subprocess

from harness import ROOT
from harness.paths import BUILD

RULE_SETS = ("draw1", "draw3", "vegas1", "vegas3")
FACE_UP = 0x8000
STOCK, WASTE, FOUNDATIONS, TABLEAU = 0, 1, range(2, 6), range(6, 13)


def layout(deal):
    """Return the 13 piles of a fresh deal, each a tuple of cards from the bottom up."""
    pack, state = list(range(52)), deal
    for i in list(range(52)) * 5:
        state = (state * 214013 + 2531011) % 2**32
        j = (state >> 16 & 0x7FFF) % 52
        pack[i], pack[j] = pack[j], pack[i]
    columns = [[] for _ in range(7)]
    for row in range(7):
        for column in range(row, 7):
            columns[column].append(pack.pop() | (FACE_UP if column == row else 0))
    return [tuple(pile) for pile in [pack, [], [], [], [], [], *columns]]


@functools.cache
def winnable(rules):
    """Return the deals that the committed table lists for one of RULE_SETS, in order."""
    text = (ROOT / "patches/sol/features/winnable_deals.h").read_text()
    table = bytes.fromhex("".join(re.findall(r"0x(\w\w)\b", text)))
    row = table[4096 * RULE_SETS.index(rules):]
    return [deal for deal in range(32768) if row[deal // 8] >> deal % 8 & 1]


@functools.cache
def always_winnable():
    """Return the deals that `winnable` leaves alone under every rule set, in order."""
    return sorted(set.intersection(*(set(winnable(rules)) for rules in RULE_SETS)))


def unproven(rules):
    return sorted(set(range(32768)) - set(winnable(rules)))


def deal_with_two_aces():
    """Return a winnable deal, and the two columns in which it shows an ace."""
    def aces(deal):
        return [pile for pile in TABLEAU if layout(deal)[pile][-1] < FACE_UP + 4]

    deal = next(deal for deal in always_winnable() if len(aces(deal)) == 2)
    return deal, aces(deal)


@functools.cache
def winning_line(rules, deal):
    """Return the solver's steps, such as ("draw",), ("turn", 7) and ("move", 1, 6, 1)."""
    text = subprocess.run([BUILD / "klondike", "line", rules, str(deal)], check=True,
                          capture_output=True, text=True).stdout
    return [(verb, *map(int, numbers)) for verb, *numbers in map(str.split, text.splitlines())]


def standard_points(step):
    """Return what a step earns in draw one."""
    verb, *piles = step
    if verb != "move":
        return {"draw": 0, "turn": 5, "recycle": -100}[verb]
    source, target, _ = piles
    if source in FOUNDATIONS:
        return -15
    return 10 if target in FOUNDATIONS else 5 if source == WASTE else 0
