"""The real server, started as a host starts it, on a data folder of its own."""

import filecmp
import itertools
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Self

import psutil
from filelock import FileLock

from dailydeal import bots
from dailydeal.eights.kernel.jit import CACHE_FOLDER
from dailydeal.server import caches, keys
from testkit import shared_deals
from testkit.visitor import Visitor

CHECKOUT = Path(__file__).resolve().parents[1]
FROM_CHECKOUT = (sys.executable, str(CHECKOUT / "manage.py"))
SHARED = CHECKOUT / ".pytest_cache" / "servers"
DEAL_KEY = "a deal key for the tests"
# With its chores off a server has only today's deal, so it runs where midnight is hours away.
ZONE = "UTC" if 1 <= time.gmtime().tm_hour < 21 else "Etc/GMT+6"
SITE_VARIABLES = {
    *("HOST", "PORT", "SITE_URL", "DATA_DIR", "DATABASE_URL", "TIME_ZONE", "TRUSTED_PROXIES"),
    *("SECRET_KEY", "SECRET_KEY_FALLBACKS", "DEAL_KEY", "DAILYDEAL_DEBUG"),
    *("CHORES", "RATE_LIMITS", "WEB_CONCURRENCY", "SITE_ALIASES", "CONTACT", "DAILY_BACKUPS"),
    "DJANGO_SETTINGS_MODULE",
}


# A port stays unbound for seconds after it is chosen. So these lie below the ones that the system
# hands out, and each of pytest-xdist's workers has its own.
_OWN_PORTS = range(12_000 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]), 32_000, 16)
_ports = itertools.cycle(random.sample(_OWN_PORTS, len(_OWN_PORTS)))


def free_port() -> int:
    for port in itertools.islice(_ports, len(_OWN_PORTS)):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("No port is free.")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} s for {condition}")
        time.sleep(0.02)


class Server:
    """`with Server(folder, TIME_ZONE="Asia/Tokyo") as server:`. Keywords are its environment.

    With no `command`, it is spared the slow parts of a first start, which an earlier one has done.
    """

    process: subprocess.Popen[bytes]
    shares_deals = False  # True in tests. A benchmark's server pays for its own.

    def __init__(self, folder: Path, command: Sequence[str] = (), **settings: str) -> None:
        self.folder = folder
        self.data_dir = folder / "data"
        self.command = command or FROM_CHECKOUT
        self._is_spared = not command
        defaults = {
            "CHORES": "off",
            "DATA_DIR": str(self.data_dir),
            "PORT": str(free_port()),
            "RATE_LIMITS": "off",
            "TIME_ZONE": ZONE,
            "WEB_CONCURRENCY": "1",
        }
        inherited = {k: v for k, v in os.environ.items() if k not in SITE_VARIABLES}
        self.environment = inherited | defaults | settings
        self.port = int(self.environment["PORT"])
        self.url = f"http://127.0.0.1:{self.port}"
        self._log_file = folder / "server.log"
        folder.mkdir(parents=True, exist_ok=True)
        if self._is_spared:
            self._take_shared_work()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    def start(self, *arguments: str, stdin: socket.socket | BinaryIO | None = None) -> None:
        """Start, or start again, and wait until the address is printed."""
        earlier = self.log.count("is ready at")
        with self._log_file.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *arguments],
                env=self.environment,
                cwd=self.folder,
                stdin=stdin.fileno() if stdin else subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_until(lambda: self.log.count("is ready at") > earlier or not self.running, 300)
            assert self.running, f"The server did not start:\n{self.log}"
        except BaseException:
            self.kill()
            raise
        if self._is_spared:
            self._leave_static_files()

    def stop(self) -> None:
        """Stop gracefully, as systemd does."""
        self.process.terminate()
        self.process.wait(timeout=30)

    def kill(self) -> None:
        """End the master, the workers and the chores at once, with no chance to tidy up."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(lambda: not is_listening(self.port))

    def run(self, *arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        """Run a management command with this server's settings."""
        done = subprocess.run(
            [*self.command, *arguments],
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=1800,
        )
        assert done.returncode == 0 or not check, done.stdout + done.stderr
        return done

    def python(self, code: str) -> str:
        """What some code prints when it is run with this server's settings and database."""
        return self.run("shell", "--no-imports", "-c", code).stdout.strip()

    def set_clock(self, timestamp: float) -> None:
        """From its next start, the server takes this moment to be `timestamp`, and ticks on."""
        self.command = (sys.executable, "-m", "testkit.shifted_clock", str(timestamp - time.time()))
        self.environment["PYTHONPATH"] = self.environment.get("PYTHONPATH") or str(CHECKOUT)
        if self.environment["TIME_ZONE"] == ZONE:
            self.environment["TIME_ZONE"] = "UTC"

    def visitor(self) -> Visitor:
        return Visitor.of(self.url)

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    @property
    def log(self) -> str:
        return self._log_file.read_text(errors="replace") if self._log_file.exists() else ""

    @property
    def workers(self) -> list[psutil.Process]:
        return self._children("serve")

    @property
    def chores(self) -> list[psutil.Process]:
        return self._children("chores")

    def _children(self, command: str) -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if command in child.cmdline():
                    found.append(child)
        return found

    def _take_shared_work(self) -> None:
        """Copies, which the server checks as it would its own, and which a test may damage."""
        SHARED.mkdir(parents=True, exist_ok=True)
        engine = self.data_dir / "cache" / CACHE_FOLDER.name
        is_new = not engine.exists()
        if is_new:
            self.data_dir.mkdir(mode=0o700, exist_ok=True)
            with FileLock(SHARED / "lock"):
                bots.warm_up()
                shutil.copytree(CACHE_FOLDER, engine, ignore=shutil.ignore_patterns("*.tmp*"))
                with suppress(FileNotFoundError, FileExistsError):
                    shutil.copytree(SHARED / "static", self.data_dir / "static")
            caches.note(engine.parent)
        if self.shares_deals:
            self.command = (sys.executable, "-m", shared_deals.__name__)
            self.environment["PYTHONPATH"] = self.environment.get("PYTHONPATH") or str(CHECKOUT)
            self.environment[shared_deals.FOLDER_VARIABLE] = str(SHARED / "deals")
            if is_new and "DEAL_KEY" not in self.environment:
                keys.write(self.data_dir, "DEAL_KEY", DEAL_KEY)

    def _leave_static_files(self) -> None:
        ours, shared = self.data_dir / "static" / caches.NOTES, SHARED / "static" / caches.NOTES
        with FileLock(SHARED / "lock"):
            if ours.exists() and not (shared.exists() and filecmp.cmp(ours, shared, shallow=False)):
                shutil.rmtree(shared.parent, ignore_errors=True)
                shutil.copytree(ours.parent, shared.parent)
