"""patcher.html, opened from disk in headless Chromium. Screenshots go to build/screenshots."""

import os
import shutil
import tempfile
from pathlib import Path

from browser import Browser
from files.media import SAMPLE, SOURCES, expected, source
from files.real import MENU_MOD, ORIGINALS, REFUSED, FileTest, for_each, real
from harness.paths import BUILD

COMMAND = r"patcher (list|info|verify|revert|diff)|--[a-z]|\s-o\b"


class PageTest(FileTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder = Path(cls.enterClassContext(scratch))
        cls.page = Path(shutil.copy(BUILD / "dist/patcher.html", folder))  # alone, in a new place
        cls.browser = Browser(folder)
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        """Whatever the test did, the page asked for nothing but itself, and had no error."""
        requests = self.browser.seen("Network.requestWillBeSent")
        urls = {event["request"]["url"] for event in requests}
        self.assertLessEqual({url for url in urls if url[:5] != "blob:"}, {self.page.as_uri()})
        self.assertNotRegex(self.text("body"), COMMAND)
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])

    def open(self, **screen):
        self.browser.open(self.page, **screen)
        self.browser.wait_until("document.body.className === 'ready'")

    def wait_for_contents(self):
        self.browser.wait_until("['', 'bad'].includes(outcome.dataset.tone)")

    def show(self, *paths, **screen):
        self.open(**screen)
        self.browser.choose_files("#chooser", *paths)
        self.wait_for_contents()

    def text(self, selector):
        return self.browser.evaluate(f"document.querySelector('{selector}').innerText")

    def count(self, selector):
        return self.browser.evaluate(f"document.querySelectorAll('{selector}').length")

    def answer(self):
        found = "document.querySelector('.answer[data-tone=good], .answer[data-tone=bad]')"
        self.browser.wait_until(found)
        return self.browser.evaluate(found + ".innerText")

    def download(self, button, count=1):
        return self.browser.download(lambda: self.browser.click(button), count)

    def download_games(self, games):
        files = {}
        for game in games.keys() - {"cards"}:
            files |= self.download(f"[data-game={game}] .patch",
                                   1 + (game == "sol" and "cards" in games))
        return files

    def shoot(self, name):
        self.browser.screenshot(BUILD / "screenshots" / f"{name}.png")

    def assert_refused_as_on_the_command_line(self, path, status=3):
        self.show(path)
        self.assertEqual(self.text("#outcome"), self.patcher(path.name, status=status)["reason"])
        self.assertEqual(self.count(".patch"), 0)


@for_each([*ORIGINALS, MENU_MOD])
class SameBytes(PageTest):
    def check_it_downloads_what_the_native_program_writes(self, name):
        self.show(real(name))
        for button, choice in ((".patch", ["--all"]), (".default", [])):
            self.assertEqual([*self.download(button).values()], [self.patched(real(name), *choice)])


@for_each(SOURCES)
class Sources(PageTest):
    def check_dropped_it_gives_the_bytes_of_the_bare_game(self, name):
        path, games = source(name, self.folder)
        if name.endswith("-disc"):  # Chrome lets no page read a folder in ~/.cache.
            path = shutil.copytree(path, self.folder / "disc")
        self.open()
        self.browser.drop_files(path)
        self.wait_for_contents()
        self.assertTrue(self.download_games(games) == expected(self, games))
        self.shoot(name)


@for_each(REFUSED)
class SameRefusals(PageTest):
    def check_it_is_refused(self, name):
        self.assert_refused_as_on_the_command_line(Path(shutil.copy(real(name), self.folder)))


class Page(PageTest):
    def file(self, name, contents):
        (self.folder / name).write_bytes(contents)
        return self.folder / name

    def test_a_newcomer_is_told_what_to_bring_and_can_try_the_sample(self):
        self.open(width=860, height=760)
        for words in ("need no guess", "Windows XP", "Vista", "system32", "I386", "cards.dll"):
            self.assertIn(words, self.text("#intro"))
        self.shoot("first")
        self.open(width=860, height=1180)
        self.browser.click("#try")
        self.wait_for_contents()
        self.assertIn("a sample, not a Windows build", self.text(".what"))
        self.assertRegex(self.text(".patches"), r"(?i)A better game\s+safe\s+A mine")
        self.assertEqual(self.download(".patch"), {"mines_safe.exe": self.patched(SAMPLE, "--all")})
        self.assertRegex(self.text(".details"), "(?s)not signed.*Game > Extras.*F7")
        self.shoot("patched")
        self.assertEqual(self.download(".default"), {"mines_safe.exe": self.patched(SAMPLE)})
        self.assertNotIn("F7", self.text(".details"))

    def test_a_double_click_on_verify_moves_nothing_and_revert_gives_the_original(self):
        self.show(self.file("mines_safe.exe", self.patched(SAMPLE)), scheme="dark", height=500)
        state = """[scrollY, ...[...document.querySelectorAll('button, .patches input')].map(
            (each) => [each.checked, each.getBoundingClientRect().y])]"""
        before = self.browser.evaluate(state)
        self.browser.click(".verify", times=2)
        self.assertEqual(self.answer(), "It is intact.")
        self.assertEqual(self.browser.evaluate(state), before)
        self.assertEqual(self.count(".patches :checked"), 1)
        self.shoot("verified-dark")
        self.assertEqual(self.download(".revert"), {"mines_safe_original.exe": SAMPLE.read_bytes()})
        self.assertTrue(self.browser.seen("Network.requestWillBeSent"))  # so tearDown can see them

    def test_a_link_goes_when_a_tick_changes(self):
        self.show(SAMPLE)
        self.download(".patch")
        self.assertEqual(self.count("a"), 1)
        self.browser.click("[value=xray]")
        self.assertEqual(self.count("a"), 0)

    def test_a_folder_can_be_chosen(self):
        path, games = source("folder", self.folder)
        self.open()
        self.browser.choose_files("#folder", path)
        self.wait_for_contents()
        self.assertEqual(self.download_games(games), expected(self, games))

    def test_several_files_are_one_source(self):
        games = {"sol": real("sol-x64-en.exe"), "cards": real("cards-x64.dll")}
        self.show(real("cards-x86.dll"), real("media-cab-sol-x64-en.ex_"), games["cards"])
        self.assertRegex(self.text(".patches"), r"(?i)for other programs\s+score-dump")
        self.assertTrue(self.download_games(games) == expected(self, games))

    def test_another_build_of_a_disc_can_be_taken(self):
        self.show(source("x64-iso", self.folder)[0])
        self.browser.evaluate("document.querySelector('[data-game=sol] select').focus()")
        self.browser.press("ArrowDown")
        games = {"sol": real("sol-x64-en.exe"), "cards": real("cards-x64.dll")}
        self.assertTrue(self.download_games(games) == expected(self, games))

    def test_an_image_of_5_gb_is_not_loaded_whole(self):
        path, games = source("iso", self.folder)
        os.truncate(path, 5 << 30)
        self.show(path, self.file("notes.txt", b"text"))
        self.assertIn("notes.txt was left out", self.text("#outcome"))
        self.assertEqual(self.download_games(games), expected(self, games))

    def test_a_file_that_has_gone_gets_a_sentence_of_ours(self):
        self.show(self.file("gone.exe", SAMPLE.read_bytes()))
        (self.folder / "gone.exe").unlink()
        self.browser.click(".patch")
        self.assertIn("it has been moved or changed", self.answer())

    def test_a_browser_that_is_too_old_gets_a_sentence_of_ours(self):
        script = self.browser.call("Page.addScriptToEvaluateOnNewDocument",
                                   source="delete Element.prototype.replaceChildren")
        self.addCleanup(self.browser.call, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.browser.open(self.page)
        self.browser.wait_until("document.body.className === 'failed'")
        self.assertRegex(self.text("main"), "^This browser is too old")
        self.assertNotIn("Drop the game", self.text("main"))

    def test_refusals_read_as_on_the_command_line(self):
        with open(self.folder / "huge.exe", "wb") as huge:
            huge.truncate(257 << 20)
        self.assert_refused_as_on_the_command_line(self.folder / "huge.exe")
        self.assert_refused_as_on_the_command_line(self.file("empty.exe", b""))
        cut = self.file("cut.exe", self.patched(SAMPLE)[:-9])
        self.assert_refused_as_on_the_command_line(cut, status=1)
        long = self.file("long.exe", self.patched(SAMPLE) + b"x")
        self.assert_refused_as_on_the_command_line(long, status=1)
        self.assertEqual([*self.download(".revert").values()], [SAMPLE.read_bytes()])
        self.assert_refused_as_on_the_command_line(self.file("games.7z", b"7z\xbc\xaf" * 9))
        self.shoot("refused")

    def test_it_works_by_keyboard(self):
        self.show(self.file("mines_safe.exe", self.patched(SAMPLE)))
        self.browser.press("Tab")
        self.assertEqual(self.browser.evaluate("document.activeElement.id"), "chooser")
        self.browser.press(*["Tab"] * 5, " ", *["Tab"] * self.count(".patches input"), "Enter")
        self.assertEqual(self.answer(), "Tick at least one patch.")
        self.assertEqual(self.browser.download(lambda: self.browser.press("Tab", "Enter")),
                         {"mines_safe.exe": self.patched(SAMPLE)})

    def test_it_fits_a_narrow_screen_in_both_schemes(self):
        colours = set()
        for scheme in ("light", "dark"):
            self.show(self.file("x" * 90 + ".exe", SAMPLE.read_bytes()), width=320, scheme=scheme)
            self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 320)
            colours.add(self.browser.evaluate("getComputedStyle(document.body).backgroundColor"))
            self.shoot("narrow-" + scheme)
        self.assertEqual(len(colours), 2)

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
        self.assertIn(markup, self.text("#outcome"))
        self.assertEqual(self.count("img"), 0)


class Mods(PageTest):
    def mod(self, line):
        (self.folder / "mod/art").mkdir(parents=True, exist_ok=True)
        (self.folder / "mod/art/a.bin").write_text("data")
        (self.folder / "mod/m.patch").write_text(f"game winmine\npatch m\nsummary <b>x\n{line}")
        return self.folder / "mod"

    def test_a_folder_or_a_table_joins_the_game_on_show(self):
        for line, part in (("resource rcdata 1 art/a.bin", ""), ("string 1 Title", "m.patch")):
            mod = self.mod(line) / part
            self.show(SAMPLE)
            self.browser.drop_files(mod)
            self.browser.wait_until("document.querySelector('[value=m]')")
            self.assertIn("<b>x", self.text("fieldset"))
            self.assertEqual([*self.download(".patch").values()],
                             [self.patched(SAMPLE, "--all", "--patches", mod)])

    def test_a_mod_with_a_mistake_is_named_and_the_game_stays(self):
        self.show(SAMPLE, self.mod("wirte a b") / "m.patch")
        self.browser.wait_until("outcome.dataset.tone === 'bad'")
        self.assertRegex(self.text("#outcome"), "(?s)cannot be used.*m.patch:4:1")
        self.assertEqual([*self.download(".patch").values()], [self.patched(SAMPLE, "--all")])
