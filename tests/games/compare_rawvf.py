#!/usr/bin/env python3
"""Compares our time, 3BV and clicks with those of RAWVF's reference parser. Run `make` first.

PARSER is parser_raw, compiled from thefinerminer/minesweeper-rawvf. Without a FILE, this plays 100
seeded games with every patch, and saves their replays for the parser. With files, the game and the
parser both read those.
"""

import argparse
import pathlib
import random
import re
import subprocess
import sys

from harness import Game, Program, wine
from harness import win32 as w
from winmine.case import KEY
from winmine.player import CHORDS, FIRST_LEVEL, FLAG, LOST, MINE, OPENED, WON, Player, around

GAME_COUNT = 100
SUMMARY_LINE = 122


def our_figures(player):
    return player["milliseconds"], player["bbbv"], player["clicks"]


def parsers_figures(parser, path):
    report = wine().folder / "parsed.txt"
    with open(report, "wb") as output:  # It seeks in its output, which a pipe does not allow.
        subprocess.run([parser, path], stdout=output, check=True)
    text = report.read_text(errors="replace")
    time, bbbv, clicks = (re.search(rf"RAW_{name}: *([\d.]+)", text)[1]
                          for name in ("Time", "3BV", "Clicks"))
    return round(float(time) * 1000), int(bbbv), int(clicks)


def make_a_move(player, chance, may_lose):
    """Mostly a sound move, but also a wasted click or a flag that is taken off again."""
    board = player.board()
    covered = [cell for cell, byte in board.items() if not byte & OPENED]
    numbers = [cell for cell, byte in board.items() if byte > OPENED and byte & OPENED]
    safe = [cell for cell in covered if not board[cell] & MINE]
    roll = chance.random()
    if roll < 0.4 and numbers:
        number = chance.choice(numbers)
        player.right_click(*sorted(around(number) & player.mines() - player.showing(FLAG)))
        chance.choice((*CHORDS, Player.click))(player, number)
    elif roll < 0.45:
        player.right_click(*[chance.choice(safe)] * 3)
    elif roll < 0.5:
        player.right_click(chance.choice(list(board)))
    else:
        player.click(chance.choice(covered if may_lose and roll > 0.9 else safe))
    if any(not board[cell] & MINE for cell in player.showing(FLAG)) and not may_lose:
        player.right_click(*sorted(player.showing(FLAG) - player.mines()))


def play_seeded(program, seed, path):
    """Return the game's figures, and how it ended. Its replay is saved at `path`."""
    wine().registry.forget_games()
    for name, value in ("Zoom", 1), ("Safe", 0), ("Opening", seed % 2), ("NoGuess", seed % 5 == 0):
        wine().registry.set(KEY, name, int(value))
    player, chance = Player(Game(program, seed=seed)), random.Random(seed)
    player.window.command(FIRST_LEVEL + seed % 3)
    player.click((chance.randint(1, 9), chance.randint(1, 9)))
    while player["face"] not in (WON, LOST):
        player.game.pass_time(chance.randint(30, 900))
        make_a_move(player, chance, may_lose=seed % 4 == 0)
    player.close_dialogs()
    path.unlink(missing_ok=True)
    player.choose("Save Replay...")
    player.pick_file(path)
    result = our_figures(player), "won" if player["face"] == WON else "lost"
    player.game.kill()
    return result


def watch(program, path):
    """Return the figures at the end of a replay, and its summary."""
    player = Player(Game(program, file=path))
    player.game.press(w.VK_END)
    result = our_figures(player), player.game.dialog().control(SUMMARY_LINE).text
    player.game.kill()
    return result


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parser", metavar="PARSER")
    options.add_argument("files", metavar="FILE", nargs="*", type=pathlib.Path)
    options.add_argument("--build", default="xp", help="the game to play; xp unless given")
    arguments = options.parse_args()
    program = Program.parse("winmine", arguments.build, "all")
    cases, agreed = arguments.files or range(1, GAME_COUNT + 1), 0
    for case in cases:
        if arguments.files:
            path = case.resolve()
            ours, outcome = watch(program, path)
        else:
            path = wine().folder / "seeded.rawvf"
            ours, outcome = play_seeded(program, case, path)
        theirs = parsers_figures(arguments.parser, path)
        agreed += ours == theirs
        print(case, outcome, ours, "agrees" if ours == theirs else f"but the parser finds {theirs}",
              flush=True)
    print(f"The parser agrees on {agreed} of {len(cases)}.")
    return agreed != len(cases)


if __name__ == "__main__":
    sys.exit(main())
