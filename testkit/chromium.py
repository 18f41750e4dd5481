"""Finds a Chromium for Playwright. `python -m testkit.chromium` installs one if there is none."""

import os
import platform
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(playwright: Playwright) -> str | None:
    """The one that CHROMIUM names, else the system's, else Playwright's own."""
    candidates = [os.environ.get("CHROMIUM", ""), *NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=["--disable-gpu"])


def install() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    print("Installing Chromium for the browser tests…", flush=True)
    if os.geteuid() == 0 and _is_debian():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-qqy", "chromium", "fonts-noto-core"], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def _is_debian() -> bool:
    return sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"


if __name__ == "__main__":
    install()
