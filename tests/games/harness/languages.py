"""The language tables, read apart from the build's own tool, and checks of what a game shows."""

import dataclasses
import functools
import itertools
import struct

from . import win32 as w
from .game import Game
from .paths import ROOT
from .window import Rect

TRANSLATIONS = sorted({path.stem for path in ROOT.glob("patches/languages/*.txt")} - {"en"})
DT_WORDBREAK, DT_CALCRECT, DT_NOPREFIX = 0x10, 0x400, 0x800
WM_GETFONT, EM_GETLINECOUNT, GWL_STYLE = 0x31, 0xBA, -16
KIND_OF_BUTTON, BS_GROUPBOX, SS_NOPREFIX, SS_ENDELLIPSIS = 0xF, 7, 0x80, 0x4000
BUTTON_EDGES = 8  # pixels


@functools.cache
def _entries(language, game):
    entries, heading = [], None
    for line in (ROOT / f"patches/languages/{language}.txt").read_text("utf-8-sig").splitlines():
        if line.startswith("["):
            heading = line.strip("[] ").split()
        elif "=" in line and not line.startswith("#") and heading[0] in ("common", game):
            name, _, text = line.partition("=")
            entries.append((heading[-1], name.strip(), text.strip().replace("\\n", "\n")))
    return entries


def words(language, game, place=None):
    """Return a game's texts by name: all, or those under one heading."""
    return {name: text for where, name, text in _entries(language, game) if place in (None, where)}


def label(item):
    """Return a menu item's text without its key."""
    return item.text.partition("\t")[0]


def choose(game, text):
    """Pick the menu item that has exactly this label."""
    [item] = [each for each in game.window.menu().walk() if label(each) == text]
    game.window.command(item.id)


def text_size(game, font, text, wrap_at=0, flags=0):
    """Return the pixels that a text takes."""
    dc = game.win32("user32.GetDC", None)
    former = game.win32("gdi32.SelectObject", dc, font)
    rect = bytearray(struct.pack("<4i", 0, 0, wrap_at, 0))
    flags |= DT_CALCRECT | (DT_WORDBREAK if wrap_at else 0)
    game.win32("user32.DrawTextW", dc, text, -1, rect, flags)
    game.win32("gdi32.SelectObject", dc, former)
    game.win32("user32.ReleaseDC", None, dc)
    return struct.unpack("<8x2i", rect)


def _style(control):
    return control.game.win32("user32.GetWindowLongW", control.handle, GWL_STYLE)


def is_cut(control):
    """Whether a label or button is too small for its text. Names may end in dots by design."""
    text, kind = control.text, control.class_name
    if not text or kind not in ("Static", "Button"):
        return False
    style, room, font = _style(control), control.rect, control.send(WM_GETFONT)
    if kind == "Button":
        width, height = text_size(control.game, font, text)
        return width + BUTTON_EDGES > room.width or height > room.height
    flags = DT_NOPREFIX if style & SS_NOPREFIX else 0
    width, height = text_size(control.game, font, text, room.width, flags)
    return height > room.height or (width > room.width and not style & SS_ENDELLIPSIS)


def _common(a, b):
    return Rect(*map(max, a[:2], b[:2]), *map(min, a[2:], b[2:]))


def clashes(texts):
    """Return the access keys that two of the texts share."""
    keys = [text.partition("&")[2][:1].upper() for text in texts]
    return sorted({key for key in keys if key and keys.count(key) > 1})


def menu_clashes(menu):
    """The same for every menu below this one."""
    return [key for each in (menu, *menu.walk())
            for key in clashes(item.text for item in each.items)]


def dialog_faults(dialog):
    """Return what is cut, hidden or ambiguous in a dialog."""
    controls, client = dialog.controls(), dialog.client
    texts = {each: each.text for each in controls}
    rects = {each: each.rect for each in controls}
    faults = [f"cut: {texts[each]}" for each in controls if texts[each] and is_cut(each)]
    faults += [f"outside: {texts[each]}" for each in controls
               if _common(rects[each], client) != rects[each]]
    groups = [each for each in controls
              if each.class_name == "Button" and _style(each) & KIND_OF_BUTTON == BS_GROUPBOX]
    for a, b in itertools.combinations([each for each in controls if each not in groups], 2):
        shared = _common(rects[a], rects[b])
        if shared.width > 0 and shared.height > 0:
            faults.append(f"overlap: {texts[a]} and {texts[b]}")
    if text_size(dialog.game, dialog.send(WM_GETFONT), dialog.text)[0] > client.width:
        faults.append(f"cut title: {dialog.text}")
    return faults + [f"access key: {key}" for key in clashes(texts.values())]


class LanguageChecks:
    """For a GameTest whose program's edition names a language, as "ru" and "as-de" do."""

    @property
    def language(self):
        return self.program.edition.removeprefix("as-")

    @property
    def words(self):
        return words(self.language, self.program.game)

    def assert_has_the_letters(self, game, font):
        """Without a font for them, Wine draws narrow boxes, and any text would fit."""
        if self.language in ("zh", "ja"):
            width, _ = text_size(game, font, "中")
            self.assertGreaterEqual(width, 10, "install the font WenQuanYi Micro Hei")

    def assert_fits_and_close(self, game, title):
        """Check the dialog that is open, and return all its texts."""
        dialog = game.dialog()
        self.assertEqual(dialog.text, title)
        self.assert_has_the_letters(game, dialog.send(WM_GETFONT))
        self.assertEqual(dialog_faults(dialog), [])
        texts = [each.text for each in dialog.controls()]
        dialog.command(w.IDCANCEL)
        return texts

    def assert_menus_are_translated(self, game, but=()):
        """`but` names the items that these patches do not have."""
        bar = game.window.menu()
        self.assertEqual(menu_clashes(bar), [])
        extras = [each for each in bar.items[0].items if each.items][-1]
        self.assertEqual(label(extras).replace("&", ""), self.words["extras"].replace("&", ""))
        absent = {*but, "english"} if self.language == "en" else but
        self.assertCountEqual([label(each) for each in extras.items if each.text],
                              [text for name, text in
                               words(self.language, self.program.game, "extras").items()
                               if name not in absent])

    def assert_help_and_about_fit(self, game):
        """The help scrolls, but its lists are hard to read if their lines wrap."""
        game.press(w.VK_F1)
        page = game.dialog().control("Edit")
        rules, _, lists = page.text.partition(f"\r\n\r\n{self.words['help_keys']}\r\n")
        self.assertTrue(rules.replace("\r", "").startswith(self.words["rules"]))
        lines = page.send(EM_GETLINECOUNT)
        page.set_text(rules)
        self.assertEqual(lines - page.send(EM_GETLINECOUNT), 2 + len(lists.splitlines()))
        self.assert_fits_and_close(game, game.dialog().text)
        game.window.command([each.id for each in game.window.menu().items[-1].items if each.id][-1])
        self.assert_fits_and_close(game, self.words["about_title"])

    def set_locale(self, name, text):
        """Change one of the user's regional settings until the test ends."""
        key = r"Control Panel\International"
        self.addCleanup(self.registry.set, key, name, self.registry.get(key, name))
        self.registry.set(key, name, text)

    def assert_english_switch_works(self, start):
        """`start` starts the game. Returns one that has just been switched to English."""
        game, english = start(), words("en", self.program.game)
        own = game.window.menu()
        choose(game, self.words["english"])
        switched = game.window.menu()
        self.assertEqual([each.text.replace("&", "") for each in switched.find("Extras").walk()],
                         self.english_extras() + ["", "English"])
        self.assertTrue(switched.find("English").checked and switched.find("How to Play"))
        self.assertEqual(menu_clashes(switched), [])
        game.kill()
        game = start()
        self.assertEqual(game.window.menu(), switched)
        choose(game, english["english"])
        self.assertEqual(game.window.menu(), own)
        choose(game, self.words["english"])
        return game

    def english_extras(self):
        game = Game(dataclasses.replace(self.program, edition="en"))
        self.addCleanup(game.kill)
        return [each.text.replace("&", "") for each in game.window.menu().find("Extras").walk()]
