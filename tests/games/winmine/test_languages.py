"""Minesweeper's patches speak the edition's language, and every text fits."""

import re
import unittest
from itertools import product

from harness import on_builds
from harness import win32 as w
from harness.languages import (TRANSLATIONS, WM_GETFONT, LanguageChecks, choose, dialog_faults,
                               menu_clashes, text_size, words)

from .case import FIELD, KEY, OTHER_EDITIONS, MinesTest, begin

EVERY_LANGUAGE = ("sample", *(f"sample-as-{each}" for each in TRANSLATIONS), *OTHER_EDITIONS)
NARROWEST = 8


@on_builds("winmine", EVERY_LANGUAGE, "all")
class Fit(LanguageChecks, MinesTest):
    def test_menus_and_dialogs(self):
        self.registry.set(KEY, "NoGuess", 0)
        player = self.play()
        game = player.game
        self.assert_menus_are_translated(game, but=["times"])
        self.assert_help_and_about_fit(game)
        player.click((5, 5))
        game.tick(997)
        player.open_safe_cells()
        texts = self.assert_fits_and_close(game, self.words["statistics_title"])
        self.assertIn(self.words["exact_seconds"].replace("%f", "997.00"), texts)
        game.press("R")
        game.press(w.VK_END)
        self.assert_fits_and_close(game, self.words["replay_title"])

    def test_the_best_times_of_a_game_without_statistics(self):
        player = self.play("opening")
        player.click((5, 5))
        player.open_safe_cells()
        self.assertIn(self.words["no_time"],
                      self.assert_fits_and_close(player.game, self.words["times_title"]))

    def test_the_footer_of_the_narrowest_field(self):
        player = self.play_to_lose()
        game, footer = player.game, player.window.control("Static")
        player.lay(FIELD, width=NARROWEST)
        self.assert_has_the_letters(game, footer.send(WM_GETFONT))
        for text in words(self.language, "winmine", "footer").values():
            line = re.sub("%d", "99", text).replace("%f", "99.99")
            width, _ = text_size(game, footer.send(WM_GETFONT), line)
            self.assertLessEqual(width * 9 / 11, footer.rect.width, line)  # in 9-pixel letters
        for dealing, standing in product(("classic", "opening", "no_guess"),
                                         ("practice", "no_record")):
            line = "  ".join((self.words["dealt_" + dealing], self.words["any_seconds"] % "99.9",
                              self.words[standing]))
            width, _ = text_size(game, footer.send(WM_GETFONT), line)
            self.assertLessEqual(width * 8 / 11, footer.rect.width, line)


@on_builds("winmine", ["sample"], "opening")
class Check(MinesTest):
    def test_it_finds_cut_texts_and_a_shared_access_key(self):
        player = self.play()
        player.choose("Opening and No-Guess Times...")
        dialog = player.game.dialog()
        dialog.control("Intermediate").set_text("&Intermediate too")
        dialog.control("OK").set_text("&I have seen these times")
        self.assertEqual(dialog_faults(dialog), ["cut: &Intermediate too",
                                                 "cut: &I have seen these times", "access key: I"])


@on_builds("winmine", ["sample-as-de", "xp-zh"], "all")
class Switch(LanguageChecks, MinesTest):
    def test_english_comes_at_once_and_is_remembered(self):
        game = self.assert_english_switch_works(self.start)
        self.assertEqual(self.registry.get(KEY, "English"), 1)
        self.assertIn("H: hint", game.window.control("Static").text)


@on_builds("winmine", ["sample-as-ru"], "all")
class Formats(LanguageChecks, MinesTest):
    def test_dates_and_decimals_follow_the_system(self):
        self.set_locale("sDecimal", ",")
        self.set_locale("sShortDate", "dd MMMM yyyy")
        player = self.play()
        player.click((5, 5))
        player.game.tick(3)
        player.open_safe_cells()
        texts = self.assert_fits_and_close(player.game, self.words["statistics_title"])
        self.assertLessEqual({"3,00 сек.", "24 November 2001"}, set(texts))
        self.assertIn("3,00", player.status())

    def test_a_copied_board_is_the_same_text_in_every_language_and_can_be_pasted(self):
        player = self.play_to_lose()
        begin(player)
        player.click((2, 2))
        choose(player.game, self.words["copy"])
        self.assertTrue(player.game.clipboard().startswith("Size: 9 x 9   Mines: 10"))
        player.game.press(w.VK_F2)
        choose(player.game, self.words["paste"])
        self.assertEqual(player.mines(), FIELD)


@on_builds("winmine", ["sample"], "xray")
class Editions(MinesTest):
    def test_a_country_does_not_matter_and_other_languages_get_english_with_no_switch(self):
        self.registry.set(KEY, "English", 0)
        for edition, language in ("swiss", "de"), ("taiwan", "en"), ("polish", "en"):
            self.program = self.program.parse("winmine", f"sample-as-{edition}", "xray")
            [extras] = [each for each in self.start().window.menu().items[0].items if each.items]
            self.assertEqual(extras.items[0].items[0].text,
                             words(language, "winmine")["xray"] + "\tF7")
            self.assertEqual(len(extras.items), 1 if language == "en" else 3)


@on_builds("winmine", ["xp-as-fr", "nt31-as-de"], "xray,help")
class AccessKeys(LanguageChecks, MinesTest):
    def test_ours_give_way_to_those_of_the_edition(self):
        self.assertEqual(menu_clashes(self.start().window.menu()), [])


class Terms(unittest.TestCase):
    def assert_never_says(self, language, pattern):
        self.assertEqual([text for text in words(language, "winmine").values()
                          if re.search(pattern, text, re.IGNORECASE)], [])

    def test_the_italian_game_has_flowers(self):
        self.assert_never_says("it", r"\bmin([ae]|at[io])\b")

    def test_the_odds_have_one_name_and_nothing_is_called_as_the_question_marks_are(self):
        self.assert_never_says("it", "probabilit|segn|H: aiuto")
        self.assert_never_says("fr", "probabilit|marqu")
