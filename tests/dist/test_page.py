"""patcher.html, opened from disk in headless browsers."""

import os
import shutil
import zipfile
from pathlib import Path

from chromium import Chromium
from files.media import SAMPLE, SOURCES, expected, source
from files.real import MENU_MOD, ORIGINALS, REFUSED, for_each, real
from firefox import Firefox
from harness.paths import ROOT
from page import PageTest

SOLITAIRE = ROOT / "samples/klondike/klondike.exe"
POSITIONS = """[...document.querySelectorAll('#work :is(button, summary, input)')].map(
    (each) => [each.getBoundingClientRect().x, each.getBoundingClientRect().y])"""


def in_both_browsers(cls):
    """Add a copy of a class of tests that runs them in Firefox."""
    name = cls.__name__ + "InFirefox"
    globals()[name] = type(name, (cls,), {"kind": Firefox})
    return cls


@for_each([*ORIGINALS, MENU_MOD])
class SameBytes(PageTest):
    def check_it_downloads_what_the_native_program_writes(self, name):
        self.show(real(name))
        for button, choice in (("#patch", ["--all"]), ("#patchDefault", [])):
            self.assertEqual([*self.download(button).values()], [self.patched(real(name), *choice)])


@in_both_browsers
@for_each(SOURCES)
class Sources(PageTest):
    def check_it_gives_the_bytes_of_the_bare_game(self, name):
        path, games = source(name, self.folder)
        if name.endswith("-disc"):  # Chrome lets no page read a folder in ~/.cache.
            path = shutil.copytree(path, self.folder / "disc")
        # A page sees only the files that it is given.
        paths = [path, path.with_name("a.bin")] if name == "cue" else [path]
        self.open()
        (self.drop if self.kind is Chromium else self.give)(*paths)
        self.assertEqual(self.text("#problems") + self.text("#notes"), "")
        self.assertTrue(self.download("#patch") == expected(self, games))


@for_each(REFUSED)
class SameRefusals(PageTest):
    def check_it_is_refused(self, name):
        self.assert_refused_as_on_the_command_line(Path(shutil.copy(real(name), self.folder)))


@in_both_browsers
class Page(PageTest):
    def test_a_newcomer_is_told_what_to_bring_and_can_try_the_sample(self):
        self.open(width=860, height=1180)
        self.assertIn("need no guess", self.text("#pictures"))
        self.assertTrue(self.browser.evaluate(
            "[...document.images].every((image) => image.naturalWidth > 100)"))
        for words in ("Windows XP", "Vista", "system32", "I386", "cards.dll"):
            self.assertIn(words, self.text("#intro"))
        self.shoot("first")
        self.click("[data-game=winmine] button")
        self.assertRegex(self.text("#cards"),
                         "(?s)a sample, not a Windows build.*Default patch: A mine")
        self.assertNotIn("X-ray", self.text("#cards"))
        self.assertEqual(self.text("#patch"), "Patch with everything")
        self.assertEqual(self.download("#patch"), {"mines_safe.exe": self.patched(SAMPLE, "--all")})
        self.assertRegex(self.text("#answer"), r"(?s)not signed.*F7\s+Show or hide the mines")
        self.shoot("patched")
        self.assertEqual(self.download("#patchDefault"), {"mines_safe.exe": self.patched(SAMPLE)})
        self.assertNotIn("F7", self.text("#answer"))
        self.click("#cards summary")
        self.assertRegex(self.text(".patches"), r"(?i)A better game\s+Mines do no harm\s+A mine")
        self.shoot("patches")
        self.click(".all")
        self.assertEqual(self.text("#patch"), "Patch with everything")

    def test_both_samples_come_as_one_zip_with_a_link_to_each_beside_it(self):
        self.open(width=860, height=1500)
        self.click("[data-game=winmine] button")
        self.click("[data-game=sol] button")
        self.assertEqual(self.download("#patch"),
                         {"mines_safe.exe": self.patched(SAMPLE, "--all"),
                          "klondike_plus.exe": self.patched(SOLITAIRE, "--all")})
        self.assertEqual((self.count("#answer a"), self.count("#answer table")), (3, 2))
        self.shoot("both")

    def test_on_a_small_screen_the_button_comes_into_view_once_there_is_a_game(self):
        self.show(SAMPLE, height=600)
        self.assertTrue(self.browser.evaluate(
            "document.getElementById('patch').getBoundingClientRect().bottom < innerHeight"))
        self.shoot("small")

    def test_nothing_moves_when_a_long_answer_goes(self):
        self.show(self.file("mines_safe.exe", self.patched(SAMPLE, "--all")), height=800)
        self.click("#cards summary")
        for selector in ("[value=zoom]", "#verify", ".all"):
            self.download("#patch")
            answer = "document.getElementById('answer')"
            self.assertTrue(
                self.browser.evaluate(f"{answer}.scrollHeight <= {answer}.offsetHeight"))
            # As far down as leaves it in view. Firefox may drop one of several scrolls in a row.
            top = f"document.querySelector('{selector}').getBoundingClientRect().top"
            self.browser.evaluate(f"scrollBy(0, Math.floor({top}) - 5)")
            before, ticks = self.browser.evaluate(POSITIONS), self.ticked()
            self.click(selector, times=2)
            self.assertEqual((self.browser.evaluate(POSITIONS), self.ticked()), (before, ticks))
            self.assertEqual(self.count("#answer a"), 0)

    def test_the_default_pressed_while_it_works_downloads_what_is_on_show(self):
        self.show(SAMPLE)
        both = "['patch', 'patchDefault'].forEach((id) => document.getElementById(id).click())"
        self.assertEqual(self.browser.download(lambda: self.browser.evaluate(both)),
                         {"mines_safe.exe": self.patched(SAMPLE)})
        self.assertEqual(self.ticked(), {"safe"})

    def test_patched_games_in_a_zip_are_verified_and_revert_as_one_download(self):
        other = self.file("other.exe", SAMPLE.read_bytes() + b"x")
        with zipfile.ZipFile(self.folder / "both.zip", "w") as archive:
            archive.writestr("a.exe", self.patched(SAMPLE))
            archive.writestr("b.exe", self.patched(other))
        self.show(self.folder / "both.zip")
        self.assertEqual(self.ticked(), {"safe"})
        self.click("#verify")
        self.assertEqual(self.text("#answer").count("is intact"), 2)
        originals = {"winmine_original.exe": SAMPLE.read_bytes(),
                     "winmine_original_2.exe": other.read_bytes()}
        self.assertEqual(self.download("#revert"), originals)
        self.shoot("reverted")
        self.assertEqual(self.download("a[download$=\"2.exe\"]"),
                         {"winmine_original_2.exe": other.read_bytes()})

    def test_things_add_up_and_each_can_be_removed(self):
        self.show(SAMPLE)
        self.give(self.file("notes.txt", b"text"))
        self.give(self.file("more.txt", b"text"))
        self.assertIn("notes.txt was left out", self.text("#notes"))
        self.click("#given li:nth-child(2) button", times=2)
        self.assertRegex(self.text("#given"), r"^mines.exe\s+Minesweeper\s+Remove\s+more.txt")
        self.assertEqual(self.download("#patchDefault"), {"mines_safe.exe": self.patched(SAMPLE)})
        self.click("#given button")
        self.assertIn("more.txt is not supported", self.text("#problems"))

    def test_the_dll_may_come_after_its_game(self):
        games = {"sol": real("sol-x64-en.exe"), "cards": real("cards-x64.dll")}
        self.show(real("media-cab-sol-x64-en.ex_"))
        self.give(real("cards-x86.dll"))
        self.give(games["cards"])
        self.assertTrue(self.download("#patch") == expected(self, games))

    def test_another_version_can_be_taken_and_the_ticks_stay(self):
        other = self.file("other/mines.exe", SAMPLE.read_bytes() + b"x")
        self.show(SAMPLE, other)
        self.click("#cards summary")
        self.click("[value=xray]")
        self.browser.evaluate("document.querySelector('select').focus()")
        self.browser.press("ArrowDown")
        self.settle()
        self.assertEqual(self.download("#patch"),
                         {"mines_safe.exe": self.patched(other, "--all", "--without", "xray")})

    def test_an_image_of_5_gb_is_not_loaded_whole(self):
        path, games = source("iso", self.folder)
        os.truncate(path, 5 << 30)
        self.show(path)
        self.assertEqual(self.download("#patch"), expected(self, games))

    def test_refusals_read_as_on_the_command_line(self):
        with open(self.folder / "huge.exe", "wb") as huge:
            huge.truncate(257 << 20)
        self.assert_refused_as_on_the_command_line(self.folder / "huge.exe")
        self.assert_refused_as_on_the_command_line(self.file("empty.exe", b""))
        cut = self.file("cut.exe", self.patched(SAMPLE)[:-9])
        self.assert_refused_as_on_the_command_line(cut, status=1)
        long = self.file("long.exe", self.patched(SAMPLE) + b"x")
        self.assert_refused_as_on_the_command_line(long, status=1)
        self.assertEqual([*self.download("#revert").values()], [SAMPLE.read_bytes()])
        self.assert_refused_as_on_the_command_line(self.file("games.7z", b"7z\xbc\xaf" * 9))
        self.shoot("refused")

    def test_it_works_by_keyboard(self):
        self.show(self.file("mines_safe.exe", self.patched(SAMPLE)))
        self.browser.evaluate("document.querySelector('#given button').focus()")
        self.browser.press("Tab", "Enter", "Tab", " ")
        self.settle()
        self.browser.press(*["Tab"] * (self.count(".patches input") + 1), "Enter")
        self.settle()
        self.assertEqual(self.text("#answer"), "Tick at least one patch.")
        self.assertEqual(self.browser.download(lambda: self.browser.press("Tab", "Enter")),
                         {"mines_safe.exe": self.patched(SAMPLE)})

    def test_names_and_version_strings_are_text(self):
        markup = "<img src=x>"
        data = bytearray(SAMPLE.read_bytes())
        key = "FileDescription\0".encode("utf-16-le")
        at = (data.index(key) + len(key) + 3) // 4 * 4
        data[at:at + 2 * len(markup)] = markup.encode("utf-16-le")
        data[0x410] ^= 1
        data[data.index(b"PE\0\0") + 40] ^= 1
        self.show(self.file(f"-{markup}.exe", SAMPLE.read_bytes()), self.file("other.exe", data))
        self.assertIn(f"-{markup}.exe", self.text(".what"))
        self.assertIn(markup, self.text("#notes"))
        self.assertEqual(self.count("#work img"), 0)


class Screens(PageTest):
    """These need what only Chromium's protocol can pretend."""

    def test_a_browser_that_is_too_old_gets_a_sentence_of_ours(self):
        script = self.browser.call("Page.addScriptToEvaluateOnNewDocument",
                                   source="delete Element.prototype.replaceChildren")
        self.addCleanup(self.browser.call, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.has_opened_page = True
        self.browser.open(self.page)
        self.browser.wait_until("document.body.className === 'failed'")
        self.assertRegex(self.text("main"), "^This browser is too old")
        self.assertNotIn("Drop your game", self.text("main"))

    def test_it_fits_a_narrow_screen_in_both_schemes(self):
        colours = set()
        for scheme in ("light", "dark"):
            self.show(self.file("x" * 90 + ".exe", SAMPLE.read_bytes()), width=320, scheme=scheme)
            self.download("#patch")
            self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 320)
            colours.add(self.browser.evaluate("getComputedStyle(document.body).backgroundColor"))
            self.shoot("narrow-" + scheme)
        self.assertEqual(len(colours), 2)


@in_both_browsers
class Mods(PageTest):
    def mod(self, line, folder="mod"):
        self.file(f"{folder}/art/a.bin", b"data")
        table = f"game winmine\npatch m\nsummary <b>x\n{line}"
        return self.file(f"{folder}/m.patch", table.encode())

    def test_a_folder_with_its_table_two_levels_down_is_a_mod(self):
        self.mod("resource rcdata 1 art/a.bin", "mod/two/down")
        self.show(SAMPLE)
        self.give(self.folder / "mod")
        self.assertEqual([*self.download("#patch").values()],
                         [self.patched(SAMPLE, "--all", "--patches", self.folder / "mod")])

    def test_a_mod_joins_the_game_on_show_and_a_newer_copy_replaces_it(self):
        self.show(SAMPLE)
        self.click("#cards summary")
        self.click("[value=xray]")
        for mod in (self.mod("string 1 A", "a"), self.mod("string 1 BB", "b")):
            self.give(mod)
            self.assertIn("<b>x", self.text(".patches"))
            self.assertEqual([*self.download("#patch").values()],
                             [self.patched(SAMPLE, "--all", "--without", "xray", "--patches", mod)])
        self.assertEqual(self.count("#given li"), 2)
        self.shoot("mod")

    def test_a_mod_that_conflicts_with_a_patch_takes_its_place(self):
        mod = self.mod("conflicts safe")
        self.show(SAMPLE, mod)
        self.assertEqual(self.download("#patch"),
                         {"mines_plus.exe": self.patched(SAMPLE, mod, "--all")})
        self.assertIn("'safe' was left out", self.text("#answer"))

    def test_a_mod_with_a_mistake_is_named_and_the_game_stays(self):
        self.show(SAMPLE, self.mod("wirte a b"))
        self.assertRegex(self.text("#problems"), "(?s)cannot be used.*m.patch:4:1")
        self.assertEqual([*self.download("#patch").values()], [self.patched(SAMPLE, "--all")])

    def test_a_mod_does_not_hide_why_a_game_is_refused(self):
        self.show(self.mod("string 1 A"), self.file("winmine.exe", b"<html>"))
        self.assertIn("It is a saved web page", self.text("#problems"))

    def test_a_modded_file_asks_for_its_mod(self):
        mod = self.mod("string 1 A")
        modded = self.patched(SAMPLE, mod)
        self.show(self.file("mines_safe.exe", modded))
        self.assertIn("Add that mod too", self.text(".warnings"))
        self.give(mod)
        self.assertEqual(self.download("#patch"), {"mines_safe.exe": modded})
