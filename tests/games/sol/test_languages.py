"""Solitaire's patches speak the edition's language, and every text fits."""

from harness import on_builds
from harness.languages import (TRANSLATIONS, LanguageChecks, choose, dialog_faults, text_size,
                               words)

from . import stored
from .scores import FIRST_CELL, LIST_CHOICE, VEGAS_THREE
from .solitaire import KEY, SolitaireTest, item
from .stored import Entry

EVERY_LANGUAGE = ("sample", "xp", "xp-ru", *(f"sample-as-{each}" for each in TRANSLATIONS))
SYSTEM_FONT = 13
ALL_MARKS = 7


class LanguageTest(LanguageChecks, SolitaireTest):
    def store_wide_scores(self):
        self.registry.set(KEY, "Scores", stored.encode_scores({
            0: [Entry("Ann", 123456, 30000, 32767, 20281228, 0, 0, ALL_MARKS)],
            VEGAS_THREE: [Entry("Ann", -47, rules=VEGAS_THREE)],
            stored.FASTEST: [Entry("Ann", 1, rules=1, won=1, marks=ALL_MARKS)]}))


@on_builds("sol", EVERY_LANGUAGE, "all")
class Fit(LanguageTest):
    def test_menus_dialogs_and_the_status_bar(self):
        self.store_wide_scores()
        game = self.start()
        is_sample = self.program.build == "sample"
        self.assert_menus_are_translated(game, but=["modern_cards"] if is_sample else [])
        self.assert_help_and_about_fit(game)
        choose(game, self.words["number"])
        self.assert_fits_and_close(game, self.words["number_title"])
        game.win(seconds=75)
        game.stop_cascade()
        self.assert_fits_and_close(game, self.words["winner_title"])
        choose(game, self.words["scores"])
        for number in 0, stored.FASTEST:
            item(game.dialog(), LIST_CHOICE).select(number)
            self.assertEqual(dialog_faults(game.dialog()), [])
        self.assert_fits_and_close(game, self.words["scores_title"])
        font = game.win32("gdi32.GetStockObject", SYSTEM_FONT)
        room = game.status_bar.client.width - text_size(game, font, "Score: 999 Time: 999")[0]
        self.assertEqual([text for text in words(self.language, "sol", "status").values()
                          if text_size(game, font, text)[0] > room], [])


@on_builds("sol", ["sample-as-ru", "xp-ru"], "all")
class Russian(LanguageTest):
    def test_english_comes_at_once_and_is_remembered(self):
        game = self.assert_english_switch_works(self.start)
        name = "Косынка" if self.program.edition == "ru" else game.title
        self.assertEqual(game.window.text, f"{name} - Deal {game.deal_number}")
        self.assertTrue(game.window.menu().find("Redo"))

    def test_dates_and_money_follow_the_system(self):
        for name, text in {"sShortDate": "dd.MM.yyyy", "sCurrency": "р.", "iCurrency": "3"}.items():
            self.set_locale(name, text)
        self.store_wide_scores()
        game = self.start()
        choose(game, self.words["scores"])
        item(game.dialog(), LIST_CHOICE).select(VEGAS_THREE)
        self.assertEqual([item(game.dialog(), FIRST_CELL + column).text for column in (2, 5)],
                         ["-47 р.", "03.02.2001"])

    def test_damage_is_told_in_russian_at_the_start(self):
        self.registry.set(KEY, "Game1", b"damaged")
        [message] = self.start("resume").message_boxes
        self.assertTrue(message.startswith(self.words["game_damaged"]))
