"""Drives one tab of headless Firefox over its Marionette protocol, on a local port of its own."""

import base64
import json
import shutil
import socket
import subprocess
import time

from browser import PATIENCE, Browser

PREFERENCES = {
    "marionette.port": 0,  # Firefox then picks one, and writes it into the profile.
    "network.dns.disabled": True,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "general.smoothScroll": False,
}
KEYS = {"Tab": "\ue004", "Enter": "\ue007", " ": " ", "ArrowDown": "\ue015"}


def wait_for(find):
    """Return the first true value of find(). Firefox tells of neither its port nor a download."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        if time.monotonic() > deadline:
            raise RuntimeError("the browser does not answer")
        time.sleep(0.05)
    return found


class Firefox(Browser):
    def __init__(self, folder):
        self._downloads, profile = folder / "downloads", folder / "profile"
        self._downloads.mkdir()
        profile.mkdir()
        preferences = PREFERENCES | {"browser.download.dir": str(self._downloads)}
        (profile / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()))
        program = shutil.which("firefox-esr") or "firefox"
        self._process = subprocess.Popen(
            [program, "--headless", "--marionette", "--no-remote", "--profile", profile],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port_file = profile / "MarionetteActivePort"
        port = int(wait_for(lambda: port_file.exists() and port_file.read_text()))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
            self._stream = connection.makefile("rwb")
        self._receive()
        self.call("NewSession")

    def close(self):
        self._stream.close()
        self._process.terminate()
        self._process.wait()

    def _receive(self):
        size = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        return json.loads(self._stream.read(int(size)))

    def call(self, command, **parameters):
        message = json.dumps([0, 1, "WebDriver:" + command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise RuntimeError(f"{command}: {error['message']}")
        return result.get("value")

    def open(self, path, width=900, height=900):
        self.call("SetWindowRect", width=width, height=height)
        self.call("Navigate", url=path.as_uri())

    def evaluate(self, expression):
        return self.call("ExecuteScript", script=f"return ({expression})", args=[])

    def choose_files(self, selector, *paths):
        [element] = self.call("FindElement", using="css selector", value=selector).values()
        self.call("ElementSendKeys", id=element, text="\n".join(map(str, paths)))

    def click_at(self, x, y, times):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}] * times
        self.call("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        self.call("ReleaseActions")  # so that the next click is not counted with these

    def press(self, *keys):
        steps = [{"type": kind, "value": KEYS[key]}
                 for key in keys for kind in ("keyDown", "keyUp")]
        self.call("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def _finished_downloads(self):
        paths = list(self._downloads.iterdir())
        try:
            files = {path.name: path.read_bytes() for path in paths}
        except FileNotFoundError:  # it has just been renamed
            return None
        return all(data and not name.endswith(".part") for name, data in files.items()) and files

    def download(self, action):
        """Do `action`, and return by name the bytes of the downloads that it starts."""
        for path in self._downloads.iterdir():
            path.unlink()
        action()
        return wait_for(self._finished_downloads)

    def capture(self):
        return base64.b64decode(self.call("TakeScreenshot", full=False))
