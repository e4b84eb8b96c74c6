"""Drives one tab of headless Chromium over the DevTools protocol, on pipes."""

import base64
import json
import os
import select
import shutil
import subprocess

from browser import PATIENCE, Browser

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --remote-debugging-pipe""".split()
KEYS = {"Tab": (9, ""), "Enter": (13, "\r"), " ": (32, " "), "ArrowDown": (40, "")}


class Chromium(Browser):
    def __init__(self, folder):
        self.events = []
        self._downloads = folder / "downloads"
        self._pending, self._count, self._tab = b"", 0, None
        commands, self._commands = os.pipe()
        self._replies, replies = os.pipe()
        flags = [*FLAGS, f"--user-data-dir={folder}/profile"]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        script = f'exec "$@" 3</dev/fd/{commands} 4>/dev/fd/{replies}'
        program = shutil.which("chromium") or "chromium-browser"
        self._process = subprocess.Popen(["sh", "-c", script, "sh", program, *flags],
                                         pass_fds=(commands, replies), stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(replies)
        self.call("Browser.setDownloadBehavior", behavior="allowAndName", eventsEnabled=True,
                  downloadPath=str(self._downloads))
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._tab = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Page", "Network", "Runtime", "Log"):
            self.call(domain + ".enable")

    def close(self):
        self._tab = None
        self.call("Browser.close")
        self._process.wait()
        os.close(self._commands)
        os.close(self._replies)

    def _receive(self):
        while b"\0" not in self._pending:
            ready = select.select([self._replies], [], [], PATIENCE)[0]
            data = os.read(self._replies, 1 << 20) if ready else b""
            if not data:
                raise RuntimeError("the browser does not answer")
            self._pending += data
        message, _, self._pending = self._pending.partition(b"\0")
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **parameters):
        self._count += 1
        request = {"id": self._count, "method": method, "params": parameters}
        request |= {"sessionId": self._tab} if self._tab else {}
        os.write(self._commands, json.dumps(request).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._count:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def seen(self, method, since=0):
        """Return the parameters of each such event so far."""
        return [event["params"] for event in self.events[since:] if event.get("method") == method]

    def _await(self, method, since, **wanted):
        while not (found := [event for event in self.seen(method, since)
                             if wanted.items() <= event.items()]):
            self._receive()
        return found[0]

    def open(self, path, width=900, height=900, scheme="light"):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": scheme}])
        since = len(self.events)
        self.call("Page.navigate", url=path.as_uri())
        self._await("Page.loadEventFired", since)

    def evaluate(self, expression):
        result = self.call("Runtime.evaluate", expression=expression, awaitPromise=True,
                           returnByValue=True)
        if "exceptionDetails" in result:
            raise RuntimeError(result["exceptionDetails"])
        return result["result"].get("value")

    def choose_files(self, selector, *paths):
        node = self.call("Runtime.evaluate", expression=f"document.querySelector('{selector}')")
        self.call("DOM.setFileInputFiles", files=list(map(str, paths)),
                  objectId=node["result"]["objectId"])

    def drop_files(self, *paths):
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.call("Input.dispatchDragEvent", type=kind, x=100, y=20, data=data)

    def click_at(self, x, y, times):
        for count in range(1, times + 1):
            for kind in ("mousePressed", "mouseReleased"):
                self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left",
                          clickCount=count)

    def press(self, *keys):
        for key in keys:
            code, text = KEYS[key]
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, text=text,
                      windowsVirtualKeyCode=code)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code)

    def download(self, action):
        """Do `action`, and return by name the bytes of the downloads that it starts."""
        since = len(self.events)
        action()
        first = self._await("Browser.downloadWillBegin", since)
        self._await("Browser.downloadProgress", since, guid=first["guid"], state="completed")
        return {each["suggestedFilename"]: (self._downloads / each["guid"]).read_bytes()
                for each in self.seen("Browser.downloadWillBegin", since)}

    def capture(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
