"""What the games store between runs: HKEY_CURRENT_USER, and the .ini files of the oldest builds."""

import contextlib
import itertools

from .remote import GameError, decode, signed

HKEY_CURRENT_USER = -0x7FFFFFFF
KEY_ALL_ACCESS = 0xF003F
REG_SZ, REG_BINARY, REG_DWORD = 1, 3, 4
ERROR_FILE_NOT_FOUND, ERROR_NO_MORE_ITEMS = 2, 259
NAME_UNITS = 256

GAME_KEYS = (r"Software\patcher", r"Software\Microsoft\winmine", r"Software\Microsoft\Solitaire")
GAME_INI_FILES = ("winmine.ini", "entpack.ini")


class Registry:
    r"""A key is a path such as r"Software\patcher". A value is an int (REG_DWORD), a str (REG_SZ)
    or bytes (REG_BINARY). Works whether or not a game runs.
    """

    def __init__(self, host, windows_folder):
        self._host = host
        self._windows_folder = windows_folder

    def get(self, key, name):
        """Return a value, or None if there is none."""
        kind, size = bytearray(4), bytearray(4)
        with self._open(key) as handle:
            if not handle or not self._do("RegQueryValueExW", handle, name, 0, kind, None, size):
                return None
            data = bytearray(_number(size))
            self._do("RegQueryValueExW", handle, name, 0, kind, data, size)
        return {REG_DWORD: _number, REG_SZ: decode}.get(_number(kind), bytes)(data)

    def set(self, key, name, value):
        """Store a value, creating the key if need be."""
        if isinstance(value, int):
            kind, data = REG_DWORD, (value % 2**32).to_bytes(4, "little")
        elif isinstance(value, str):
            kind, data = REG_SZ, (value + "\0").encode("utf-16-le")
        else:
            kind, data = REG_BINARY, bytes(value)
        self._do("RegSetKeyValueW", HKEY_CURRENT_USER, key, name, kind, data, len(data))

    def delete(self, key, name=None):
        """Delete a value, or with no name the key and all below it."""
        if name is None:
            self._do("RegDeleteTreeW", HKEY_CURRENT_USER, key)
        else:
            self._do("RegDeleteKeyValueW", HKEY_CURRENT_USER, key, name)

    def values(self, key):
        """Return a key's values by name."""
        return {name: self.get(key, name) for name in self._names(key, "RegEnumValueW")}

    def subkeys(self, key):
        """Return the names of the keys directly below one."""
        return self._names(key, "RegEnumKeyExW")

    def set_ini(self, file, section, name, value):
        """Store a setting in a file such as "win.ini"."""
        self._host.win32_aside("kernel32.WritePrivateProfileStringW",
                               section, name, str(value), file)

    def forget_games(self):
        """Remove all that any build or patch has stored."""
        for key in GAME_KEYS:
            self.delete(key)
        for file in GAME_INI_FILES:
            (self._windows_folder / file).unlink(missing_ok=True)
        self._host.win32_aside("kernel32.WriteProfileStringW", "Solitaire", None, None)

    def _do(self, function, *arguments):
        """Return whether the thing asked for was there."""
        status = signed(self._host.win32_aside("advapi32." + function, *arguments))
        if status not in (0, ERROR_FILE_NOT_FOUND, ERROR_NO_MORE_ITEMS):
            raise GameError(f"{function} failed with error {status}")
        return status == 0

    @contextlib.contextmanager
    def _open(self, key):
        handle = bytearray(8)
        self._do("RegOpenKeyExW", HKEY_CURRENT_USER, key, 0, KEY_ALL_ACCESS, handle)
        yield _number(handle)
        if any(handle):
            self._do("RegCloseKey", _number(handle))

    def _names(self, key, function):
        names = []
        with self._open(key) as handle:
            for index in itertools.count():
                name, room = bytearray(2 * NAME_UNITS), NAME_UNITS.to_bytes(4, "little")
                if not handle or not self._do(function, handle, index, name, room, 0, 0, 0, 0):
                    break
                names.append(decode(name))
        return names


def _number(data):
    return int.from_bytes(data, "little")
