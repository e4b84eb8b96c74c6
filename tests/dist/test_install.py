"""Installed copies, from a fresh clone and from the source archive, work with the source gone."""

import shutil
import subprocess

from files.real import FileTest
from harness import ROOT
from harness.paths import BUILD, GAMES

MANUAL = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*[!1]"))]
INSTALLED = ["bin/patcher", "share/bash-completion/completions/patcher",
             *(f"share/doc/patcher/{page}" for page in MANUAL), "share/man/man1/patcher.1"]


class Install(FileTest):
    def run_in(self, folder, *command):
        done = subprocess.run(["env", "-u", "MAKEFLAGS", *command], cwd=folder, capture_output=True,
                              text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def installed(self, prefix):
        return sorted(str(path.relative_to(prefix)) for path in prefix.rglob("*") if path.is_file())

    def assert_installs_and_patches(self, source):
        """The real game is used where it is present, and else the sample."""
        places = [f"DESTDIR={self.folder}/stage area", "PREFIX=/opt/games"]
        prefix = self.folder / "stage area/opt/games"
        self.run_in(source, "make", "install", *places)
        self.run_in(source, "make", "uninstall", *places)
        self.assertEqual(self.installed(prefix), [])
        self.run_in(source, "make", "install", *places)
        self.assertEqual(self.installed(prefix), INSTALLED)
        shutil.rmtree(source)
        game = GAMES / "winmine-xp-en.exe"
        game = game if game.exists() else ROOT / "samples/mines/mines.exe"
        self.run_in("/", prefix / "bin/patcher", game, "--all", "-o", self.folder / "out.exe")
        self.assertEqual((self.folder / "out.exe").read_bytes(), self.patched(game, "--all"))

    def test_from_a_fresh_clone(self):
        self.run_in(self.folder, "git", "clone", "-q", ROOT, "clone")
        self.assert_installs_and_patches(self.folder / "clone")

    def test_from_the_source_archive(self):
        name = "patcher-" + self.patcher("--version")["version"]
        shutil.unpack_archive(BUILD / f"dist/{name}.tar.gz", self.folder)
        self.assert_installs_and_patches(self.folder / name)

    def complete(self, *words):
        script = '''. "$1"; shift; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
                    _patcher "$1" "${@: -1}" "${@: -2:1}"; printf '%s\\n' "${COMPREPLY[@]}"'''
        return self.run_in(self.folder, "bash", "-c", script, "bash",
                           ROOT / "patcher/posix/completion.bash", BUILD / "patcher", *words)

    def test_bash_completes_commands_options_games_patches_and_files(self):
        (self.folder / "my game.exe").touch()
        self.assertEqual(self.complete("ver"), "verify\n")
        self.assertEqual(self.complete("verify", "my"), "my game.exe\n")
        self.assertEqual(self.complete("list", "w"), "winmine\n")
        self.assertEqual(self.complete("x.exe", "--dr"), "--dry-run\n")
        self.assertEqual(self.complete("x.exe", "--with", "xray,no"), "xray,no-guess\n")
