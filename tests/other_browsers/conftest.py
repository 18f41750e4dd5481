"""Real WebKit and Firefox against the real server. SCREENSHOTS may name a folder for pictures."""

import itertools
import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from testkit.other_browsers import Firefox, WebKit
from tests.browser.helpers import NOON

SIZES = {"desktop": (1280, 800), "phone": (390, 844)}


@pytest.fixture(scope="session")
def server(new_shared_server):
    with new_shared_server(at=NOON) as server:
        yield server


@pytest.fixture(params=[WebKit, Firefox], ids=["webkit", "firefox"])
def new_browser(request, tmp_path):
    numbers = itertools.count()

    def new_browser():
        browser = browsers.enter_context(request.param(tmp_path / f"browser-{next(numbers)}"))
        browser.resize(*SIZES["phone"])
        return browser

    with ExitStack() as browsers:
        yield new_browser


@pytest.fixture
def look_at(tmp_path):
    """Checks that the page fits a desktop and a phone, and takes a picture on each."""
    folder = Path(os.environ.get("SCREENSHOTS", tmp_path))
    folder.mkdir(parents=True, exist_ok=True)

    def look_at(browser, name):
        for device, (width, height) in SIZES.items():
            browser.resize(width, height)
            browser.wait_until_still()
            browser.screenshot(folder / f"{type(browser).__name__.lower()}-{name}-{device}.png")
            assert browser.run("return document.body.scrollWidth") <= width, f"{name}, {device}"

    return look_at
