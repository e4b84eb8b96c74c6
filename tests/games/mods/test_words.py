"""A mod corrects a text or adds a language with a `words` line, and needs no compiler."""

import dataclasses

from harness import GameTest, on_builds, wine
from harness import win32 as w
from harness.languages import choose, label, words
from sol.solitaire import SolitaireTest
from winmine.case import MinesTest

from .compiling import with_mod

POLISH = """\
[language]
ids = 0x15
[common help]
how_to_play = &Jak grać
[common]
about_title = Informacje
about_version = %s, zmieniona przez patcher %s
"""
LONGEST_TEXT = 1500


def with_words(program, name, text):
    """Return the program with every patch, and with a mod that has this language file."""
    folder = wine().folder / "mods" / f"{name}-{program.game}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "m.patch").write_text(f"game {program.game}\npatch m\nsummary A test\nwords m.txt\n")
    (folder / "m.txt").write_text(text, encoding="utf-8-sig", newline="\r\n")
    return with_mod(program, folder, "all")


def help_menu(game):
    return game.window.menu().items[-1].items


def help_labels(game):
    return [label(item) for item in help_menu(game)]


@on_builds("winmine", ["sample", "xp", "x64", "xp-ru"], "all")
@on_builds("sol", ["sample", "nt4", "nt31"], "all")
class Correction(GameTest):
    def test_a_file_without_ids_changes_that_text_alone(self):
        before = help_labels(self.start())
        self.program = with_words(self.program, "fix", "[common help]\nhow_to_play = &Rules\n")
        old = words(self.program.edition, self.program.game)["how_to_play"]
        self.assertIn(old, before)
        self.assertEqual(help_labels(self.start()),
                         ["&Rules" if each == old else each for each in before])


@on_builds("winmine", ["sample-as-polish", "nt4-as-polish"], "all")
@on_builds("sol", ["sample-as-polish", "xp-as-polish"], "all")
class AddedLanguage(GameTest):
    def test_its_edition_speaks_it_and_can_switch_to_english(self):
        self.program = with_words(self.program, "polish", POLISH)
        game = self.start()
        self.assertIn("&Jak grać", help_labels(game))
        game.window.command([each.id for each in help_menu(game) if each.id][-1])
        dialog = game.dialog()
        self.assertEqual(dialog.text, "Informacje")
        self.assertRegex("\n".join(each.text for each in dialog.controls()),
                         r"(Minesweeper|Solitaire), zmieniona przez patcher \d")
        dialog.command(w.IDCANCEL)
        choose(game, "En&glish")
        self.assertIn("&How to Play", help_labels(game))

    def test_another_edition_does_not(self):
        english = dataclasses.replace(self.program, edition="en")
        self.program = with_words(english, "polish", POLISH)
        self.assertIn("&How to Play", help_labels(self.start()))


class LongestTexts:
    """Every text is as long as a file may have it, and the game must stay alive."""

    def lengthen_every_text(self):
        common = words("en", "common")
        lines = []
        for part, texts in ("common", common), (self.program.game, words("en", self.program.game)):
            lines.append(f"[{part}]")
            lines += [f"{name} = " + f"{text} ".replace("\n", "\\n").encode().ljust(
                LONGEST_TEXT, b"w").decode() for name, text in texts.items()
                      if part == "common" or name not in common]
        self.program = with_words(self.program, "long", "\n".join(lines))

    def close_dialogs(self, game):
        while dialog := game.dialog():
            dialog.command(w.IDCANCEL)

    def choose_each(self, game, names):
        english = words("en", self.program.game)
        for name in names:
            start = english[name].replace("&", "")
            [item] = [each for each in game.window.menu().walk()
                      if each.text.replace("&", "").startswith(start + " w")]
            game.window.command(item.id)
            self.close_dialogs(game)


@on_builds("winmine", ["sample"], "all")
class LongestInMinesweeper(LongestTexts, MinesTest):
    def test_a_game_can_be_played_and_each_dialog_asked_for(self):
        self.lengthen_every_text()
        player = self.play()
        game = player.game
        player.click((5, 5))
        self.choose_each(game, ["hint", "odds", "pause", "pause", "copy", "paste"])
        game.press(w.VK_F2)
        player.click((5, 5))
        game.tick(3)
        player.open_safe_cells()
        self.close_dialogs(game)
        self.choose_each(game, ["statistics", "watch_last", "how_to_play"])
        self.assertEqual(player["opened"], player["width"] * player["height"] - player["mines"])


@on_builds("sol", ["sample"], "all")
class LongestInSolitaire(LongestTexts, SolitaireTest):
    def test_a_game_can_be_played_and_each_dialog_asked_for(self):
        self.lengthen_every_text()
        game = self.start()
        self.choose_each(game, ["hint", "pause", "pause", "number", "how_to_play"])
        game.win(seconds=75)
        game.stop_cascade()
        self.close_dialogs(game)
        self.choose_each(game, ["scores"])
        self.assertIn("wwww", game.window.text)
