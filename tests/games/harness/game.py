"""A running game: its variables, clock, keyboard and windows."""

import contextlib
import functools
import struct

from . import pe
from . import win32 as w
from .image import Image
from .remote import GameError, GameExited, Remote, decode, signed
from .window import Window
from .wine import windows_path, wine

DIALOG_CLASS, MENU_CLASS = "#32770", "#32768"
MOST_WINDOWS = 32
KEY_PRESSED, KEY_RELEASED, KEY_WITH_ALT = 0x00000001, 0xC0000001, 0x20000000


class Game(Remote):
    """Starts a Program, and returns when it waits for input.

    The clock stands still, at a time whose low 16 bits are `seed`, and timers fire only in tick().
    A `place` in memory is an address, or a name from the build table. A `file` is named on the
    game's command line.
    """

    def __init__(self, program, seed=1, minimised=False, file=None):
        self.program = program
        path = program.path()
        machine = pe.machine(path.read_bytes())
        self.pointer_size = 8 if machine == "x64" else 4
        show = w.SW_SHOWMINNOACTIVE if minimised else w.SW_SHOWNORMAL
        command = wine().launcher(machine) + [windows_path(path), str(show)]
        if file:
            command.append(f'"{windows_path(path)}" "{windows_path(file)}"')
        environment = wine().environment | {"DRIVER_SEED": str(seed)}
        if not program.has_cards_dll:
            environment["WINEDLLOVERRIDES"] += ";cards=n"
        super().__init__(str(program), command, environment)
        try:
            self.sync()
            self.base = self.win32_aside("kernel32.GetModuleHandleW", None)
            self.process_id = signed(self.win32_aside("kernel32.GetCurrentProcessId"))
        except GameError:
            self.kill()
            raise

    # Memory

    @property
    def table(self):
        return self.program.table()

    def address(self, place):
        """Return where a place is in this process, wherever the image was loaded."""
        if isinstance(place, str):
            return self.table.addresses[place] - self.table.base + self.base
        return place

    def read(self, place, size):
        return super().read(self.address(place), size)

    def write(self, place, data):
        super().write(self.address(place), data)

    def call(self, place, *arguments):
        return super().call(self.address(place), *arguments)

    def get_int(self, place, size=4):
        """Return a signed number."""
        return int.from_bytes(self.read(place, size), "little", signed=True)

    def set_int(self, place, value, size=4):
        """Write a number."""
        self.write(place, (value % 256**size).to_bytes(size, "little"))

    def get_pointer(self, place):
        """Return a pointer or handle."""
        return int.from_bytes(self.read(place, self.pointer_size), "little")

    @contextlib.contextmanager
    def memory(self, size):
        """Lend zeroed memory in the game, for a structure that points at more."""
        address = self.win32_aside("msvcrt.calloc", size, 1)
        yield address
        self.win32_aside("msvcrt.free", address)

    # Time

    def set_seed(self, seed):
        """Set the clock, which Solitaire reads at each deal and Minesweeper at its start."""
        self.win32_aside("driver.set_seed", seed)

    def tick(self, count=1):
        """Fire the game's timer: a second each in Minesweeper, a quarter in Solitaire."""
        self.win32("driver.tick", count)
        self.sync()

    def pass_time(self, milliseconds):
        """Move the performance counter on, as tick() also does by the timer's period."""
        self.win32_aside("driver.pass_time", milliseconds)

    # Keyboard

    @contextlib.contextmanager
    def holding(self, *keys):
        """Hold keys such as VK_SHIFT down, as GetKeyState sees them."""
        before = bytearray(256)
        self.win32("user32.GetKeyboardState", before)
        during = bytes(0x80 if key in keys else state for key, state in enumerate(before))
        self.win32("user32.SetKeyboardState", during)
        yield
        self.win32("user32.SetKeyboardState", bytes(before))

    def press(self, key, *modifiers):
        """Press a key, a VK_ number or a character, through the message loop and accelerators."""
        key = ord(key.upper()) if isinstance(key, str) else key
        down, up, alt = w.WM_KEYDOWN, w.WM_KEYUP, 0
        if w.VK_MENU in modifiers:
            down, up, alt = w.WM_SYSKEYDOWN, w.WM_SYSKEYUP, KEY_WITH_ALT
        with self.holding(*modifiers):
            self._focus().post(down, key, KEY_PRESSED | alt)
            self._focus().post(up, key, KEY_RELEASED | alt)

    def _focus(self):
        focus = self.win32("user32.GetFocus")
        return Window(self, focus) if focus else self.dialog() or self.window

    # Windows

    def siblings(self, handle):
        """Yield a window's handle and those below it in the stacking order."""
        while handle:
            yield handle
            handle = self.win32_aside("user32.GetWindow", handle, w.GW_HWNDNEXT)

    def windows(self):
        """Return the game's visible top-level windows, the topmost first."""
        handles = bytearray(4 * MOST_WINDOWS)
        count = signed(self.win32_aside("driver.list_windows", handles, MOST_WINDOWS))
        return [Window(self, handle) for handle in struct.unpack_from(f"<{count}I", handles)]

    @functools.cached_property
    def window(self):
        """The main window."""
        for window in reversed(self.windows()):
            if window.class_name not in (DIALOG_CLASS, MENU_CLASS):
                return window
        raise GameError(f"{self.name} shows no main window; message boxes: {self.message_boxes}")

    def dialog(self):
        """Return the topmost dialog or message box, or None."""
        return next((each for each in self.windows() if each.class_name == DIALOG_CLASS), None)

    def open_menu(self):
        """Drop the first menu down. press() then moves about in it."""
        self.window.post(w.WM_SYSCOMMAND, w.SC_KEYMENU)
        self.press(w.VK_DOWN)

    def screenshot(self, path):
        """Save a PNG of all the game's windows, with frames, open menus and dialogs."""
        layers = [(*window.rect[:2], window.picture()) for window in reversed(self.windows())]
        Image.stack(layers).save(path)

    # What the game has put out

    @property
    def message_boxes(self):
        """The text of every message box so far. Each is really shown, and needs an answer."""
        return [decode(data) for kind, data in self.events if kind == "box"]

    def clipboard(self):
        """Return the text on the clipboard, or None."""
        if not signed(self.win32("user32.OpenClipboard", None)):
            raise GameError("the clipboard was left open")
        text = None
        if block := self.win32("user32.GetClipboardData", w.CF_UNICODETEXT):
            size = self.win32("kernel32.GlobalSize", block)
            text = decode(self.read(self.win32("kernel32.GlobalLock", block), size))
            self.win32("kernel32.GlobalUnlock", block)
        self.win32("user32.CloseClipboard")
        return text

    def set_clipboard(self, text):
        """Put text on the clipboard."""
        data = (text + "\0").encode("utf-16-le")
        block = self.win32("kernel32.GlobalAlloc", w.GMEM_MOVEABLE, len(data))
        self.write(self.win32("kernel32.GlobalLock", block), data)
        self.win32("kernel32.GlobalUnlock", block)
        self.win32("user32.OpenClipboard", self.window.handle)
        self.win32("user32.EmptyClipboard")
        self.win32("user32.SetClipboardData", w.CF_UNICODETEXT, block)
        self.win32("user32.CloseClipboard")

    # The end; see also kill()

    def close(self, message=w.WM_CLOSE, wparam=0):
        """Post a message that should end the game, and return its exit status."""
        try:
            self.window.post(message, wparam)
        except GameExited as end:
            self.kill()
            return end.status
        raise GameError(f"{self.name} still runs; message boxes: {self.message_boxes}")
