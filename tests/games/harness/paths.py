"""Where the project, the patcher, the real games and the tests' scratch files are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BUILD = ROOT / os.environ.get("BUILD", "build")
PATCHER = ROOT / os.environ.get("PATCHER", BUILD / "patcher")
SAMPLES = {"winmine": ROOT / "samples/mines/mines.exe",
           "sol": ROOT / "samples/klondike/klondike.exe"}
GAMES = Path(os.environ.get("PATCHER_GAMES") or "~/.cache/patcher/games").expanduser()
SCRATCH = BUILD / "games"
