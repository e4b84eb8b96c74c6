#!/usr/bin/env python3
"""Takes the page's pictures of our two samples, with every patch. Run `make` first."""

from harness import ROOT, Game, Program, wine
from sol.solitaire import Solitaire
from winmine.player import Player

# Both pictures have the shape that page.css gives them, 13 by 8.
PICTURES = ROOT / "patcher/web"


def fresh_sample(game):
    wine().registry.forget_games()
    return Program.parse(game, "sample", "all")


def minesweeper():
    player = Player(Game(fresh_sample("winmine"), seed=3))
    player.deal(18, 7, 22)
    player.zoom(2)
    player.click((9, 4))
    player.game.tick(7)
    player.game.press(ord("O"))
    player.game.press(ord("H"))
    player.window.repainted_pixels().save(PICTURES / "winmine.png")
    player.game.kill()


def solitaire():
    game = Solitaire(fresh_sample("sol"), seed=3)
    game.window.resize(712, 480)
    game.play(game.winning_line()[:68])
    game.wait(47)
    game.ask()
    game.window.repainted_pixels().save(PICTURES / "sol.png")
    game.kill()


if __name__ == "__main__":
    minesweeper()
    solitaire()
