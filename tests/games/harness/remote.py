"""A Wine process with the driver inside: its memory, and calls to any function in it.

driver/protocol.c describes the lines that go back and forth.
"""

import os
import select
import subprocess
import tempfile

# Longer than the driver's own limit, whose report says more.
SILENCE_SECONDS = 120


class GameError(AssertionError):
    """The game crashed or hangs, or the driver could not do as asked."""


class GameExited(GameError):
    """The game ended while the test still spoke to it."""

    def __init__(self, message, status):
        super().__init__(message)
        self.status = status


def decode(data):
    """Return the UTF-16 text in `data`, up to its terminator."""
    return bytes(data).decode("utf-16-le", "replace").partition("\0")[0]


def signed(value):
    """Return the low 32 bits of `value` as a signed number."""
    return (value + 2**31) % 2**32 - 2**31


def _encode(argument):
    if isinstance(argument, str):
        argument = (argument + "\0").encode("utf-16-le")
    if isinstance(argument, (bytes, bytearray)):
        start = argument.rstrip(b"\0").hex()
        return f"{len(argument):x}:{start}" if argument else "0"
    return f"{(argument or 0) % 2**64:x}"


class Remote:
    """An argument of a call is a number, None, a str (passed as UTF-16), bytes, or a bytearray,
    which is updated with what the function wrote there. A result is unsigned and pointer-sized.
    """

    def __init__(self, name, command, environment):
        self.name = name
        self.events = []
        self._functions = {}
        self._unread = bytearray()
        self._log = tempfile.TemporaryFile()
        self._process = subprocess.Popen(command, env=environment, bufsize=0, stderr=self._log,
                                         stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def read(self, address, size):
        """Return `size` bytes of memory."""
        return bytes.fromhex("".join(self._request(f"read {address:x} {size:x}")))

    def write(self, address, data):
        """Write bytes to memory."""
        self._request(f"write {address:x} {bytes(data).hex()}")

    def call(self, address, *arguments):
        """Call a function on the game's thread. It must return, so it may open no modal dialog."""
        return self._call("call", address, arguments)

    def win32(self, name, *arguments):
        """Call a function such as "user32.GetMenu" on the game's thread."""
        return self._call("call", self._find(name), arguments)

    def win32_aside(self, name, *arguments):
        """Call such a function on the driver's thread, without disturbing the game's."""
        return self._call("aside", self._find(name), arguments)

    def sync(self):
        """Return when the game has handled and painted all that was posted to it."""
        self._request("idle")

    def kill(self):
        """End the process at once, with no chance to save anything."""
        self._process.stdin.close()  # the driver's cue
        try:
            self._process.wait(SILENCE_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process.stdout.close()
        self._log.close()

    def _find(self, name):
        if name not in self._functions:
            module, function = name.split(".")
            self._functions[name] = int(self._request(f"find {module} {function}")[0], 16)
        return self._functions[name]

    def _call(self, verb, address, arguments):
        words = [_encode(argument) for argument in arguments]
        result, *contents = self._request(" ".join([verb, f"{address:x}", *words]))
        buffers = [argument for argument, word in zip(arguments, words) if ":" in word]
        for buffer, content in zip(buffers, contents):
            if isinstance(buffer, bytearray):
                buffer[:] = bytes.fromhex(content)
        return int(result, 16)

    def _request(self, line):
        if self._process.stdin.closed:
            raise GameError(f"{self.name} has already ended")
        try:
            self._process.stdin.write(line.encode() + b"\n")
        except BrokenPipeError:
            pass  # its last words are still to be read
        while True:
            kind, *words = self._read_line().split()
            if kind == "ok":
                return words
            if kind != "event":
                raise self._failure(line, kind, words)
            self.events.append((words[0], bytes.fromhex("".join(words[1:]))))

    def _failure(self, request, kind, words):
        if kind == "exit":
            status = int(words[0], 16)
            return GameExited(f"{self.name} exited with status {status:#x}{self._said()}", status)
        if kind == "fatal":
            return GameError(f"{self.name} {' '.join(words[1:])} at {int(words[0], 16):#x}")
        return GameError(f"{self.name}: {request[:60]}: {' '.join(words)}")

    def _said(self):
        self._log.seek(0)
        return ("\n" + self._log.read().decode(errors="replace")[-2000:]).rstrip()

    def _read_line(self):
        output = self._process.stdout.fileno()
        while b"\n" not in self._unread:
            ready, _, _ = select.select([output], [], [], SILENCE_SECONDS)
            chunk = os.read(output, 1 << 20) if ready else b""
            if not chunk:
                raise GameError(f"{self.name} stopped answering{self._said()}")
            self._unread += chunk
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode()
