"""Plays the games under Wine for tests. README.md, one folder up, shows how to write one."""

from . import win32
from .case import GameTest, on_builds
from .game import Game
from .image import Image
from .paths import ROOT, SCRATCH
from .program import BUILDS, Program, run_patcher
from .remote import GameError, GameExited, signed
from .window import Window
from .wine import screen, wine

__all__ = ["BUILDS", "ROOT", "SCRATCH", "Game", "GameError", "GameExited", "GameTest", "Image",
           "Program", "Window", "on_builds", "run_patcher", "screen", "signed", "win32", "wine"]
