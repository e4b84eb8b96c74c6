#!/usr/bin/env python3
"""Takes the pictures of our two patched samples, for the page and the README. Run `make` first."""

from harness import ROOT, Game, Program, wine
from harness.image import Image
from sol.solitaire import Solitaire
from winmine.player import Player

# Both pictures have the shape that page.css gives them, 13 by 8.
PICTURES = ROOT / "patcher/web"
GAP = 16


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
    picture = player.window.repainted_pixels()
    player.game.kill()
    return picture


def solitaire():
    game = Solitaire(fresh_sample("sol"), seed=3)
    game.window.resize(712, 480)
    game.play(game.winning_line()[:68])
    game.wait(47)
    game.ask()
    picture = game.window.repainted_pixels()
    game.kill()
    return picture


if __name__ == "__main__":
    mines, cards = minesweeper(), solitaire()
    mines.save(PICTURES / "winmine.png")
    cards.save(PICTURES / "sol.png")
    beside = (mines.width + GAP, (mines.height - cards.height) // 2, cards)
    Image.stack([(0, 0, mines), beside]).save(ROOT / "docs/samples.png")
