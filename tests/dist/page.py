"""The base class of the tests that use patcher.html. Screenshots go to build/screenshots."""

import io
import shutil
import tempfile
import zipfile
from pathlib import Path

from chromium import Chromium
from files.real import FileTest
from firefox import Firefox
from harness.paths import BUILD

COMMAND = r"patcher (list|info|verify|revert|diff)|--[a-z]|\s-o\b"


class PageTest(FileTest):
    kind = Chromium
    has_opened_page = False  # a test that is skipped has not

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder = Path(cls.enterClassContext(scratch))
        cls.page = Path(shutil.copy(BUILD / "dist/patcher.html", folder))  # alone, in a new place
        cls.browser = cls.kind(folder)
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        """Whatever the test did, the page asked for nothing but itself, and had no error."""
        if not self.has_opened_page:
            return
        self.assertNotRegex(self.text("body"), COMMAND)
        if self.kind is Chromium:
            urls = {event["request"]["url"]
                    for event in self.browser.seen("Network.requestWillBeSent")}
            self.assertEqual({url for url in urls if url[:5] not in ("blob:", "data:")},
                             {self.page.as_uri()})
            self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
            self.assertEqual(self.browser.seen("Log.entryAdded"), [])

    def open(self, **screen):
        self.has_opened_page = True
        self.browser.open(self.page, **screen)
        self.browser.wait_until("document.body.className === 'ready'")

    def settle(self):
        self.browser.wait_until("!document.body.dataset.busy")

    def giving(self, action):
        """Do something that gives the page files, and wait until it has looked at them."""
        self.browser.evaluate("document.getElementById('answer').removeAttribute('data-tone')")
        action()
        self.browser.wait_until("document.querySelector('#answer[data-tone]')")
        self.settle()

    def give(self, *paths):
        if paths[0].is_dir() and self.kind is Firefox:
            self.skipTest("Firefox's protocol cannot choose a folder")
        chooser = "#folder" if paths[0].is_dir() else "#chooser"
        self.giving(lambda: self.browser.choose_files(chooser, *paths))

    def drop(self, *paths):
        self.giving(lambda: self.browser.drop_files(*paths))

    def show(self, *paths, **screen):
        self.open(**screen)
        self.give(*paths)

    def click(self, selector, times=1):
        self.browser.click(selector, times)
        self.settle()

    def text(self, selector):
        return self.browser.evaluate(f"document.querySelector('{selector}').innerText")

    def count(self, selector):
        return self.browser.evaluate(f"document.querySelectorAll('{selector}').length")

    def ticked(self):
        return set(self.browser.evaluate(
            "[...document.querySelectorAll('.patches :checked')].map((box) => box.value)"))

    def download(self, button):
        """Return the files of the one download that a button starts, unpacked if it is a zip."""
        [(name, data)] = self.browser.download(lambda: self.click(button)).items()
        if not name.endswith(".zip"):
            return {name: data}
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {member: archive.read(member) for member in archive.namelist()}

    def file(self, name, contents):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(contents)
        return self.folder / name

    def shoot(self, name):
        browser = self.kind.__name__.lower()
        self.browser.screenshot(BUILD / "screenshots" / f"{browser}-{name}.png")

    def assert_refused_as_on_the_command_line(self, path, status=3):
        self.show(path)
        self.assertEqual(self.text("#problems"), self.patcher(path.name, status=status)["reason"])
        self.assertEqual(self.count("#patch:not([hidden])"), 0)
