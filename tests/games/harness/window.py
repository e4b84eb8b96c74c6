"""A window, dialog or control of a running game, and its menu."""

import collections
import dataclasses
import struct

from . import win32 as w
from .image import Image
from .remote import GameError, decode, signed

TEXT_UNITS = 512


class Rect(collections.namedtuple("Rect", "left top right bottom")):
    """A rectangle, without its right and bottom edges."""

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top


@dataclasses.dataclass
class MenuItem:
    """A separator has no text; a submenu has `items` and no id."""

    text: str
    id: int | None
    checked: bool
    enabled: bool
    items: list

    def walk(self):
        """Yield every item below this one, at any depth."""
        for item in self.items:
            yield item
            yield from item.walk()

    def find(self, wanted):
        """Return the item with this id, or with this text less its & and key, or None."""
        for item in self.walk():
            if wanted in (item.id, item.text.replace("&", "").partition("\t")[0]):
                return item
        return None


class Window:
    """Every property is read from the game when asked for. What gives input returns when the game
    has handled it.
    """

    def __init__(self, game, handle):
        self.game = game
        self.handle = handle

    def __eq__(self, other):
        return isinstance(other, Window) and self.handle == other.handle

    def __hash__(self):
        return self.handle

    def __repr__(self):
        return f"Window({self.handle:#x})"

    def _user32(self, function, *arguments):
        return self.game.win32("user32." + function, self.handle, *arguments)

    def _rect(self, function):
        rect = bytearray(16)
        self._user32(function, rect)
        return Rect(*struct.unpack("<4i", rect))

    @property
    def class_name(self):
        name = bytearray(2 * TEXT_UNITS)
        self._user32("GetClassNameW", name, TEXT_UNITS)
        return decode(name)

    @property
    def id(self):
        return signed(self._user32("GetDlgCtrlID"))

    @property
    def text(self):
        units = self.send(w.WM_GETTEXTLENGTH) + 1
        text = bytearray(2 * units)
        self.send(w.WM_GETTEXT, units, text)
        return decode(text)

    @property
    def rect(self):
        """The frame, on the screen."""
        return self._rect("GetWindowRect")

    @property
    def client(self):
        """The client area, on the screen."""
        origin = bytearray(8)
        self._user32("ClientToScreen", origin)
        x, y = struct.unpack("<2i", origin)
        size = self._rect("GetClientRect")
        return Rect(x, y, x + size.width, y + size.height)

    @property
    def visible(self):
        return bool(signed(self._user32("IsWindowVisible")))

    @property
    def enabled(self):
        return bool(signed(self._user32("IsWindowEnabled")))

    @property
    def checked(self):
        return bool(self.send(w.BM_GETCHECK))

    def controls(self):
        """Return the child windows."""
        handles = self.game.siblings(self._user32("GetWindow", w.GW_CHILD))
        return [Window(self.game, handle) for handle in handles]

    def control(self, wanted):
        """Return the first child with this id, or this class name, or this text less its &."""
        controls = self.controls()
        for control in controls:
            if wanted in (control.id, control.class_name, control.text.replace("&", "")):
                return control
        found = [(control.id, control.class_name, control.text) for control in controls]
        raise GameError(f"no control {wanted!r} among {found}")

    def menu(self):
        """Return the menu bar as the player would see it on opening each menu."""
        bar = self._user32("GetMenu")
        self.send(w.WM_INITMENU, bar)
        return MenuItem("", None, False, True, self._menu_items(bar))

    def _menu_items(self, menu):
        count = signed(self.game.win32("user32.GetMenuItemCount", menu))
        return [self._menu_item(menu, position) for position in range(count)]

    def _menu_item(self, menu, position):
        def ask(function, *arguments):
            return self.game.win32("user32." + function, menu, position, *arguments)

        text = bytearray(2 * TEXT_UNITS)
        ask("GetMenuStringW", text, TEXT_UNITS, w.MF_BYPOSITION)
        state = ask("GetMenuState", w.MF_BYPOSITION)
        item = MenuItem(decode(text), None, bool(state & w.MF_CHECKED),
                        not state & (w.MF_GRAYED | w.MF_DISABLED), [])
        if submenu := ask("GetSubMenu"):
            self.send(w.WM_INITMENUPOPUP, submenu, position)
            item.items = self._menu_items(submenu)
        else:
            item.id = signed(ask("GetMenuItemID"))
        return item

    def send(self, message, wparam=0, lparam=0):
        """Send a message and return the result. To open a modal dialog, post instead."""
        return self._user32("SendMessageW", message, wparam, lparam)

    def post(self, message, wparam=0, lparam=0, sync=True):
        """Post a message. With sync=False, do not wait for the game to handle it."""
        if not signed(self.game.win32_aside("user32.PostMessageW",
                                            self.handle, message, wparam, lparam)):
            raise GameError(f"cannot post message {message:#x}: {self} is gone")
        if sync:
            self.game.sync()

    def mouse(self, message, x, y, held=0, sync=True):
        """Post a mouse message at a client position. `held` is the MK_ flags."""
        self.post(message, held, (y & 0xFFFF) << 16 | x & 0xFFFF, sync)

    def command(self, number):
        """Post WM_COMMAND: a menu command, or a dialog's IDOK, say."""
        self.post(w.WM_COMMAND, number)

    def click(self):
        """Press a button, check box or radio button."""
        self.post(w.BM_CLICK)

    def set_text(self, text):
        """Replace the text of a control."""
        self.send(w.WM_SETTEXT, 0, text)

    def select(self, index):
        """Choose an entry of a combo box."""
        self.send(w.CB_SETCURSEL, index)
        parent = Window(self.game, self._user32("GetParent"))
        parent.post(w.WM_COMMAND, w.CBN_SELCHANGE << 16 | self.id, self.handle)

    def move(self, x, y):
        """Put the frame's corner at a screen position."""
        self._user32("SetWindowPos", 0, x, y, 0, 0, w.SWP_NOSIZE | w.SWP_NOZORDER)
        self.game.sync()

    def resize(self, width, height):
        """Set the size of the frame."""
        self._user32("SetWindowPos", 0, 0, 0, width, height, w.SWP_NOMOVE | w.SWP_NOZORDER)
        self.game.sync()

    def pixels(self):
        """Return the client area as it stands."""
        return self._capture("GetDC", self._rect("GetClientRect"))

    def repainted_pixels(self):
        """Return the client area after a full repaint."""
        flags = w.RDW_INVALIDATE | w.RDW_ERASE | w.RDW_ALLCHILDREN | w.RDW_UPDATENOW
        self._user32("RedrawWindow", None, None, flags)
        return self.pixels()

    def picture(self):
        """Return the whole window, with its frame and menu bar."""
        return self._capture("GetWindowDC", self.rect)

    def _capture(self, get_dc, rect):
        def gdi(function, *arguments):
            return self.game.win32("gdi32." + function, *arguments)

        width, height = rect.width, rect.height
        source = self._user32(get_dc)
        copy = gdi("CreateCompatibleDC", source)
        bitmap = gdi("CreateCompatibleBitmap", source, width, height)
        gdi("SelectObject", copy, bitmap)
        copied = signed(gdi("BitBlt", copy, 0, 0, width, height, source, 0, 0, w.SRCCOPY))
        gdi("DeleteDC", copy)
        header = struct.pack("<IiiHH24x", 40, width, -height, 1, 32)  # BITMAPINFOHEADER
        bits = bytearray(4 * width * height)
        lines = signed(gdi("GetDIBits", source, bitmap, 0, height, bits, header, 0))
        gdi("DeleteObject", bitmap)
        self._user32("ReleaseDC", source)
        if not copied or lines != height or not bits:
            raise GameError(f"cannot capture {self}")
        return Image.from_dib(width, height, bits)
