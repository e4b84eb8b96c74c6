"""patcher.html, opened from disk in headless Chromium. Screenshots go to build/screenshots."""

import shutil
import tempfile
from pathlib import Path

from browser import Browser
from files.real import MENU_MOD, ORIGINALS, REFUSED, FileTest, for_each, real
from harness import ROOT
from harness.paths import BUILD

SAMPLE = ROOT / "samples/mines/mines.exe"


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
        self.assertLessEqual({event["request"]["url"] for event in requests}, {self.page.as_uri()})
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])

    def show(self, path, **screen):
        self.browser.open(self.page, **screen)
        self.browser.choose_file("#chooser", path)
        self.browser.wait_until("!document.getElementById('file').hidden")

    def text(self, name):
        return self.browser.evaluate(f"document.getElementById('{name}').innerText")

    def outcome(self):
        self.browser.wait_until("document.getElementById('outcome').textContent")
        return self.text("outcome")

    def download(self, button):
        return self.browser.download(lambda: self.browser.click(button))

    def shoot(self, name):
        self.browser.screenshot(BUILD / "screenshots" / f"{name}.png")

    def assert_refused_as_on_the_command_line(self, path, status=3):
        self.show(path)
        native = self.patcher(path.name, status=status)["stderr"]
        self.assertEqual(f"patcher: {self.outcome()}\n", native)
        self.assertTrue(self.browser.evaluate("document.getElementById('choice').hidden"))


@for_each([*ORIGINALS, MENU_MOD])
class SameBytes(PageTest):
    def check_it_downloads_what_the_native_program_writes(self, name):
        self.show(real(name))
        self.assertEqual(self.download("#patch")[1], self.patched(real(name)))
        self.browser.click("#all")
        self.assertEqual(self.download("#patch")[1], self.patched(real(name), "--all"))


@for_each(REFUSED)
class SameRefusals(PageTest):
    def check_it_is_refused(self, name):
        self.assert_refused_as_on_the_command_line(Path(shutil.copy(real(name), self.folder)))


class Page(PageTest):
    def file(self, name, contents):
        (self.folder / name).write_bytes(contents)
        return self.folder / name

    def test_patch_download_verify_and_revert(self):
        self.show(SAMPLE, width=760, height=820)
        self.assertIn("a sample, not a Windows build", self.text("facts"))
        self.assertRegex(self.text("patches"), r"safe\s+A mine")
        name, patched = self.download("#patch")
        self.assertEqual((name, patched), ("mines_safe.exe", self.patched(SAMPLE)))
        self.shoot("patched")
        self.show(self.file(name, patched), scheme="dark")
        self.assertRegex(self.text("facts"), r"State\s+patched\s+Patches\s+safe")
        self.browser.click("#verify")
        self.assertEqual(self.outcome(), "mines_safe.exe is intact.")
        self.shoot("verified-dark")
        self.assertEqual(self.download("#revert"), ("mines_safe_original.exe", SAMPLE.read_bytes()))
        self.assertTrue(self.browser.seen("Network.requestWillBeSent"))  # so tearDown can see them

    def test_a_file_can_be_dropped(self):
        self.browser.open(self.page)
        self.browser.drop_file(SAMPLE)
        self.browser.wait_until("!document.getElementById('file').hidden")
        self.assertEqual(self.text("name"), "mines.exe")

    def test_refusals_read_as_on_the_command_line(self):
        with open(self.folder / "huge.exe", "wb") as huge:
            huge.truncate(257 << 20)
        self.assert_refused_as_on_the_command_line(self.folder / "huge.exe")
        self.assert_refused_as_on_the_command_line(self.file("empty.exe", b""))
        cut = self.file("cut.exe", self.patched(SAMPLE)[:-9])
        self.assert_refused_as_on_the_command_line(cut, status=1)
        self.assert_refused_as_on_the_command_line(self.file("WINMINE.EX_", b"MSCF" + bytes(99)))
        self.shoot("refused")

    def test_it_works_by_keyboard(self):
        self.show(SAMPLE)
        self.browser.press("Tab")
        self.assertEqual(self.browser.evaluate("document.activeElement.id"), "chooser")
        self.browser.press("Tab", " ", "Tab", "Enter")
        self.assertEqual(self.outcome(), "Choose at least one patch.")
        self.browser.press("Tab", "Enter")
        self.browser.evaluate("document.getElementById('patch').focus()")
        self.assertEqual(self.browser.download(lambda: self.browser.press("Enter"))[1],
                         self.patched(SAMPLE))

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
        self.show(self.file(f"-{markup}.exe", data))
        self.assertEqual(self.text("name"), f"-{markup}.exe")
        self.assertIn(markup, self.text("facts"))
        self.assertIn(markup, self.outcome())
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)
