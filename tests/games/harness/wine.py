"""The Wine prefix, X server and driver of this test run, made on first use and ended at exit."""

import atexit
import contextlib
import fcntl
import functools
import itertools
import os
import shutil
import subprocess

from .paths import ROOT, SCRATCH
from .registry import Registry
from .remote import Remote

SCREEN = (2560, 2048)  # holds the largest board at four times its size
COMPILERS = {"x86": "i686-w64-mingw32-gcc", "x64": "x86_64-w64-mingw32-gcc"}
FLAGS = "-std=c11 -O1 -s -static-libgcc -Wall -Wextra -Wconversion -Werror".split()
TOOLS = ("wine", "wineserver", "Xvfb", *COMPILERS.values())
DRIVER_SOURCE = ROOT / "tests/games/driver"

SETTINGS = r"""REGEDIT4

[HKEY_CURRENT_USER\Software\Wine\X11 Driver]
"Managed"="N"
"GrabPointer"="N"
"UseXRandR"="N"
"UseXVidMode"="N"

[HKEY_CURRENT_USER\Software\Wine\Fonts\Replacements]
"SimSun"="WenQuanYi Micro Hei"
"MS UI Gothic"="WenQuanYi Micro Hei"
"""


def missing_tools():
    """Return the programs that the tests need and cannot find."""
    return [tool for tool in TOOLS if not shutil.which(tool)]


@functools.cache
def _wine_command():
    """Linux may put 64-bit Wine's heap at random where Windows' shared page must go, and that
    process then cannot start. So turn the randomness off where the system allows it.
    """
    fixed_layout = ["setarch", "-R"]
    allowed = shutil.which("setarch") and not subprocess.run(
        [*fixed_layout, "true"], capture_output=True, check=False).returncode
    return [*fixed_layout, "wine"] if allowed else ["wine"]


def windows_path(path):
    """Return the name that a file has inside Wine."""
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """`folder` is this run's alone: runs at the same time each lock another."""

    def __init__(self):
        self.folder, self._lock = _claim_folder()
        self._prefix = self.folder / "prefix"
        self._x_server = self._host = None
        self.environment = os.environ | {
            "LC_ALL": "C.UTF-8",
            "TZ": "UTC",
            "WINEARCH": "win64",
            "WINEDEBUG": os.environ.get("WINEDEBUG", "fixme-all"),
            # Left to itself, Wine prefers its own cards.dll to the one beside the game.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;cards=n,b",
            "WINEPREFIX": str(self._prefix),
        }
        atexit.register(self._stop)
        self.restart(*SCREEN)

    def restart(self, width, height):
        """End every game, and start afresh on a screen of this size."""
        self._stop()  # also what an interrupted run may have left, tied to another display
        self._x_server, self.environment["DISPLAY"] = _start_x_server(width, height)
        self._create_prefix()
        # It also keeps Wine's own processes alive between games.
        self._host = Remote("the registry host", self.launcher("x64"), self.environment)
        self._host.sync()
        self.registry = Registry(self._host, self._prefix / "drive_c/windows")

    def launcher(self, machine):
        """Return the start of a command line for driver/launcher.c."""
        folder = self._build_driver(machine)
        return [*_wine_command(), folder / "launcher.exe", windows_path(folder / "driver.dll")]

    def start(self, program, *arguments):
        """Start a console program, and return the Popen, with text pipes."""
        pipe = subprocess.PIPE
        return subprocess.Popen([*_wine_command(), program, *arguments], env=self.environment,
                                text=True, stdin=pipe, stdout=pipe, stderr=pipe)

    def run(self, program, *arguments):
        """Run a console program to its end, and return the CompletedProcess."""
        return subprocess.run([*_wine_command(), program, *arguments], env=self.environment,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                              timeout=120, check=False)

    def _stop(self):
        if self._host:
            self._host.kill()
        self._end_prefix()
        if self._x_server:
            self._x_server.terminate()
            self._x_server.wait()

    def _end_prefix(self):
        for option in ("-k", "-w"):
            subprocess.run(["wineserver", option], env=self.environment, check=False,
                           stderr=subprocess.DEVNULL)

    def _create_prefix(self):
        applied = self.folder / "settings.reg"
        if self._prefix.exists() and applied.exists() and applied.read_text() == SETTINGS:
            return
        pending = self.folder / "pending.reg"
        pending.write_text(SETTINGS)
        with open(self.folder / "wineboot.log", "w") as log:
            for command in (["wineboot", "--init"], ["regedit", "/S", windows_path(pending)]):
                subprocess.run([*_wine_command(), *command], env=self.environment, check=True,
                               stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self._end_prefix()
        pending.rename(applied)

    def _build_driver(self, machine):
        folder = self.folder / machine
        launcher = folder / "launcher.exe"
        changed = max(source.stat().st_mtime for source in DRIVER_SOURCE.iterdir())
        if not launcher.exists() or launcher.stat().st_mtime < changed:
            folder.mkdir(exist_ok=True)
            compiler = [COMPILERS[machine], *FLAGS]
            main = DRIVER_SOURCE / "launcher.c"
            parts = sorted(set(DRIVER_SOURCE.glob("*.c")) - {main})
            subprocess.run([*compiler, "-shared", *parts, "-o", folder / "driver.dll"], check=True)
            subprocess.run([*compiler, "-municode", "-mwindows", main, "-o", launcher], check=True)
        return folder


def _claim_folder():
    for number in itertools.count():
        folder = SCRATCH / f"wine{number}"
        folder.mkdir(parents=True, exist_ok=True)
        lock = open(folder / "lock", "w")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return folder, lock
        except BlockingIOError:
            lock.close()


def _start_x_server(width, height):
    size = f"{width}x{height}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with server.stdout:
        number = server.stdout.readline().strip()
    if not number:
        raise RuntimeError("Xvfb did not start")
    return server, ":" + number


@functools.cache
def wine():
    """Return this run's Wine."""
    return Wine()


@contextlib.contextmanager
def screen(width, height):
    """Use a screen of another size. Entering and leaving each end every running game."""
    wine().restart(width, height)
    try:
        yield
    finally:
        wine().restart(*SCREEN)
