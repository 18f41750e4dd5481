"""The system's own WebKit and Firefox, which Playwright cannot drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over its Marionette socket. Selenium
would need geckodriver for that, which Debian does not ship.
"""

import base64
import itertools
import json
import math
import os
import shutil
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import httpx

from testkit.server import free_port, is_listening, wait_until

PATIENCE = 60
# The table takes a second click this near and this soon for half of a double tap.
DOUBLE_TAP_PIXELS, DOUBLE_TAP_SECONDS = 30, 1


class CommandFailed(Exception):
    pass


class Browser(ABC):
    """`with WebKit(folder) as browser:`. It starts with no cookies, and keeps all in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._running = ExitStack()
        self._last_click = (math.inf, math.inf)

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as on_failure:
            on_failure.push(self._running)
            self._start()
            on_failure.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._running.close()

    def goto(self, url: str) -> None:
        self._send("Navigate", url=url)

    def back(self) -> None:
        self._send("Back")

    def run(self, script: str, *arguments: object) -> Any:
        return self._send("ExecuteScript", script=script, args=arguments)

    def values(self, selector: str, attribute: str) -> list[str]:
        script = """const [selector, name] = arguments;
            return [...document.querySelectorAll(selector)].map((e) => e.getAttribute(name));"""
        return self.run(script, selector, attribute) or []  # Firefox gives None between pages.

    def has(self, selector: str) -> bool:
        return bool(self.values(selector, "id"))

    def wait_for(self, selector: str) -> None:
        """On a page whose scripts have run, and that has not been marked as left."""

        def is_there() -> bool:
            with suppress(CommandFailed):  # One page is giving way to the next.
                return bool(self.run(_IS_ON_A_READY_PAGE, selector))
            return False

        try:
            wait_until(is_there, PATIENCE)
        except TimeoutError:
            text = self.run("return document.body.innerText")
            raise AssertionError(f"No {selector} on this page:\n{text}") from None

    def press(self, selector: str) -> None:
        """Click, with the mouse, a spot where the first match is in view and uncovered."""
        self.wait_for(selector)
        self._click_on(selector)

    def follow(self, selector: str) -> None:
        """Press what leads to another page, and wait for that page."""
        self.wait_for(selector)
        self.mark_as_left()
        self._click_on(selector)
        self.wait_for("body")

    def mark_as_left(self) -> None:
        """So that this page cannot pass for the next, which may have the same parts."""
        self.run("document.documentElement.toggleAttribute('data-left', true)")

    def click_at(self, x: int, y: int) -> None:
        if math.dist((x, y), self._last_click) < DOUBLE_TAP_PIXELS:
            time.sleep(DOUBLE_TAP_SECONDS)
        self._last_click = (x, y)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, selector: str, text: str) -> None:
        self.press(selector)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": keys}])

    def resize(self, width: int, height: int) -> None:
        """Make the page this size, whatever the window needs around it."""
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._send("SetWindowRect", width=width + frame[0], height=height + frame[1])
        wait_until(lambda: self.run("return innerWidth") == width, PATIENCE)

    def wait_until_still(self) -> None:
        wait_until(lambda: self.run(_IS_STILL), PATIENCE)

    def screenshot(self, path: Path) -> None:
        self.run(_AFTER_PAINTING)
        path.write_bytes(base64.b64decode(self._send("TakeScreenshot")))

    def _click_on(self, selector: str) -> None:
        self.wait_until_still()
        wait_until(lambda: self.run(_UNCOVERED_SPOT, selector), PATIENCE)
        self.click_at(*self.run(_UNCOVERED_SPOT, selector))

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def _send(self, command: str, **parameters: object) -> Any: ...

    @contextmanager
    def _program(self, *command: str) -> Iterator[None]:
        if not shutil.which(command[0]):
            raise FileNotFoundError(f"{command[0]} is missing. .ci/run lists Debian's packages.")
        environment = {"PATH": os.environ["PATH"], "HOME": str(self._folder), "LANG": "C.UTF-8"}
        with (self._folder / "browser.log").open("ab") as log:
            process = subprocess.Popen(
                command, env=environment, stdout=log, stderr=log, start_new_session=True
            )
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()


class WebKit(Browser):
    ROUTES = {
        "Navigate": "url",
        "Back": "back",
        "ExecuteScript": "execute/sync",
        "PerformActions": "actions",
        "SetWindowRect": "window/rect",
        "TakeScreenshot": "screenshot",
    }

    def _start(self) -> None:
        port = free_port()
        # Its toolbar would keep the window wider than a phone.
        styles = self._folder / ".config" / "gtk-3.0" / "gtk.css"
        styles.parent.mkdir(parents=True)
        styles.write_text("* { min-width: 0; margin: 0; padding: 0 }")
        screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24")
        self._running.enter_context(self._program(*screen, "WebKitWebDriver", f"--port={port}"))
        wait_until(lambda: is_listening(port))
        client = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        )
        self._http = self._running.enter_context(client)
        session = self._value(self._http.post("/session", json={"capabilities": {}}))
        self._session = f"/session/{session['sessionId']}"

    def _send(self, command: str, **parameters: object) -> Any:
        url = f"{self._session}/{self.ROUTES[command]}"
        if command == "TakeScreenshot":
            return self._value(self._http.get(url))
        return self._value(self._http.post(url, json=parameters))

    @staticmethod
    def _value(response: httpx.Response) -> Any:
        if response.is_error:
            raise CommandFailed(response.text)
        return response.json()["value"]


class Firefox(Browser):
    def _start(self) -> None:
        port = free_port()
        self._set_up_profile({"marionette.port": port})
        program = shutil.which("firefox-esr") or "firefox"
        options = ("--headless", "--marionette", "--no-remote", "--profile", str(self._folder))
        self._running.enter_context(self._program(program, *options))
        wait_until(lambda: is_listening(port))
        line = self._running.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
        self._line = self._running.enter_context(line.makefile("rwb"))
        self._numbers = itertools.count()
        self._receive()  # its greeting
        self._send("NewSession")

    def _set_up_profile(self, preferences: Mapping[str, object]) -> None:
        preferences = {"toolkit.legacyUserProfileCustomizations.stylesheets": True, **preferences}
        lines = [f'user_pref("{key}", {json.dumps(value)});' for key, value in preferences.items()]
        (self._folder / "user.js").write_text("\n".join(lines))
        # Its toolbar would keep the window wider than a phone.
        (self._folder / "chrome").mkdir()
        (self._folder / "chrome" / "userChrome.css").write_text(
            ":root { min-width: 0 !important } #navigator-toolbox { display: none }"
        )

    def _send(self, command: str, **parameters: object) -> Any:
        if command == "TakeScreenshot":
            parameters["full"] = False
        message = json.dumps([0, next(self._numbers), f"WebDriver:{command}", parameters]).encode()
        self._line.write(b"%d:%s" % (len(message), message))
        self._line.flush()
        _kind, _number, error, result = self._receive()
        if error:
            raise CommandFailed(error["message"])
        return result and result.get("value")

    def _receive(self) -> Any:
        digits = itertools.takewhile(bytes.isdigit, iter(lambda: self._line.read(1), b""))
        return json.loads(self._line.read(int(b"".join(digits))))


_AFTER_PAINTING = """
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())));
"""
_IS_ON_A_READY_PAGE = """
    return document.readyState === "complete" && !("left" in document.documentElement.dataset)
      && document.querySelector(arguments[0]) !== null;
"""
_IS_STILL = """
    const willEnd = ({ playState, timeline, effect }) => playState === "running"
      && timeline === document.timeline && effect.getTiming().iterations < Infinity;
    return !document.querySelector("[data-replaying]") && !document.getAnimations().some(willEnd);
"""
_UNCOVERED_SPOT = """
    const element = document.querySelector(arguments[0]);
    element.scrollIntoView({ block: "center" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const spots = [0.5, 0.3, 0.1].flatMap((across) =>
      [0.5, 0.2].map((down) => [left + across * width, top + down * height].map(Math.round)));
    return spots.find((spot) => element.contains(document.elementFromPoint(...spot)));
"""
