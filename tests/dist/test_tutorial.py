"""Follows docs/tutorial.md with an installed copy and no checkout, and plays what it makes."""

import functools
import re
import shutil
import struct
import subprocess

from files.media import SAMPLE
from files.real import FileTest, real
from harness import BUILDS, ROOT, Game, Program, wine
from harness.paths import BUILD, PATCHER
from test_page import PageTest
from winmine.player import Player

SKIN = (250, 120, 10)
COLOUR = 529  # the menu item


class Made(Program):
    """A game as the tutorial left it; `patches` is the file's path."""

    def path(self):
        return ROOT / self.patches


@functools.cache
def installed():
    prefix = wine().folder / "installed"
    subprocess.run(["make", "-s", "install", f"BUILD={BUILD}", f"PREFIX={prefix}"], cwd=ROOT,
                   check=True)
    return prefix


def run_blocks(test, text, program, **more):
    """Run the shell blocks of `text`, and return what they printed."""
    environment = wine().environment | more
    environment["PATH"] = f"{program.parent}:{environment['PATH']}"
    script = "".join(re.findall(r"```sh\n(.*?)```", text, re.S))
    done = subprocess.run(["sh", "-ec", script], cwd=test.folder, env=environment, text=True,
                          stdin=subprocess.DEVNULL, capture_output=True, check=False)
    test.assertEqual((done.returncode, done.stderr.count("warning")), (0, 0), done.stderr)
    return done.stdout


class Tutorial(PageTest):
    def follow(self, game, *but, **environment):
        shutil.copyfile(game, self.folder / "winmine.exe")
        rows = bytes(SKIN[::-1]) * 16 * 256
        (self.folder / "tiles.bmp").write_bytes(struct.pack(
            "<2sI4xIIiiHH24x", b"BM", 54 + len(rows), 54, 40, 16, 256, 1, 24) + rows)
        sections = (installed() / "share/doc/patcher/docs/tutorial.md").read_text().split("\n## ")
        text = "".join(section for section in sections if not section.startswith(but))
        return run_blocks(self, text, installed() / "bin/patcher", **environment)

    def play(self, name, build):
        wine().registry.forget_games()
        game = Game(Made("winmine", build, patches=str(self.folder / name)))
        self.addCleanup(game.kill)
        return Player(game)

    def assert_says_hello(self, player):
        player.choose("Say Hello")
        self.assertIn("Hello from your own patch.", str(player.game.message_boxes))

    def assert_the_page_applies_the_zip(self):
        self.open(height=1300)
        self.browser.drop_files(self.folder / "hello.zip")
        self.wait_for_contents()
        self.assertRegex(self.text("main"), "(?s)hello.*code that runs with your rights.*Now drop")
        self.browser.choose_files("#chooser", self.folder / "winmine.exe")
        self.browser.wait_until("document.querySelector('.patch')")
        self.assertRegex(self.text("fieldset"), r"(?is)^From your mod\s.*look\s+Another title")
        self.assertNotIn("safe", self.text("fieldset"))
        self.assertEqual([*self.download(".patch").values()],
                         [(self.folder / "all.exe").read_bytes()])
        self.shoot("mod")

    def test_on_the_sample_with_either_compiler(self):
        for compiler in ("clang", "gcc"):
            self.follow(SAMPLE, "A frozen", "A probe", COMPILER=compiler)
            player = self.play("all.exe", "sample")
            self.assert_says_hello(player)
            self.assertEqual(player.window.text, "Mine Hunter")
            player.game.kill()
            self.assertRegex((self.folder / "hello.map").read_text(),
                             r"(?m)^say_hello 0x\w{8} \d+ code hello$")
            if compiler == "clang":
                subprocess.run("rm -r *", shell=True, cwd=self.folder, check=True)
        self.assert_the_page_applies_the_zip()

    def test_on_the_real_games(self):
        (self.folder / "builds").mkdir()
        for build in BUILDS:
            shutil.copy(real(f"winmine-{build}-en.exe"), self.folder / "builds")
        printed = self.follow(real("winmine-xp-ru.exe"))
        for site in re.findall(r"site tick (.*)", (self.folder / "hello/frozen.patch").read_text()):
            self.assertIn(site + "  # seconds", printed)
        self.assert_the_page_applies_the_zip()
        for build in BUILDS:
            with self.subTest(build):
                self.patcher(f"builds/winmine-{build}-en.exe", "--patches", "hello.zip", "--with",
                             "hello,look,frozen", "-o", f"{build}.exe")
                player = self.play(f"{build}.exe", build)
                if not player.window.menu().find(COLOUR).checked:
                    player.window.command(COLOUR)
                player.lay({(1, 1), (3, 3)})
                player.click((2, 2))
                player.game.tick(3)
                self.assertEqual((player["seconds"], player.window.text), (1, "Mine Hunter"))
                self.assertEqual(player.window.pixels().pixel(80, 130), SKIN)
                self.assert_says_hello(player)
                player.game.kill()
        player = self.play("where.exe", "xp")
        player.lay({(1, 1), (3, 3)})
        player.click((2, 4))
        self.assertEqual((player.window.text, player.opened()), ("Cell 2, 4", {(2, 4)}))


class OwnProgram(FileTest):
    TEXT = (ROOT / "docs/own-program.md").read_text()

    def test_the_listings_are_the_sample_files(self):
        listings = re.findall(r"```(?:c|text)\n(.*?)```", self.TEXT, re.S)
        samples = [path.read_text() for path in (ROOT / "samples/tutorial/own").iterdir()]
        self.assertEqual([listing in samples for listing in listings], [True, True])

    def test_it_is_patched(self):
        (self.folder / "samples").symlink_to(ROOT / "samples")
        printed = run_blocks(self, self.TEXT, PATCHER).splitlines()
        self.assertEqual(printed[-4:], ["Saved!"] * 3 + ["Lives left: 1"])
        self.assertEqual(wine().run(self.folder / "lives.exe").stdout.strip(), "Lives left: 0")
