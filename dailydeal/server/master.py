"""The gunicorn master, which looks after the web workers and the chores process."""

import gc
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress

from django.conf import settings
from django.db import connections
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from dailydeal.http.request import LenientHandler
from dailydeal.server import cores
from dailydeal.server.pool import Pool
from dailydeal.server.worker import MAX_CONNECTIONS, Worker

CHORES_RESTART_SECONDS = 5
YOUNG_OBJECTS = 10_000  # At Python's 700, the collector walks requests that are still in hand.


class _Application(BaseApplication):  # type: ignore[misc]
    def load_config(self) -> None:
        host = f"[{settings.HOST}]" if ":" in settings.HOST else settings.HOST
        options = {
            "bind": f"{host}:{settings.PORT}",
            "workers": settings.WEB_CONCURRENCY,
            "preload_app": True,
            "worker_class": Worker,
            "pre_fork": cores.choose,
            "post_fork": cores.keep_to,
            "graceful_timeout": 10,
            "control_socket_disable": True,
            "logconfig_dict": settings.LOGGING,
            "when_ready": lambda _: say(f"Crazy Eights is ready at {settings.SITE_URL}/"),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        return Pool(LenientHandler())


class _Master(Arbiter):  # type: ignore[misc]
    _chores: subprocess.Popen[bytes] | None = None
    _next_chores_start = 0.0
    _hung_up = False

    def __init__(self, application: _Application) -> None:
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        self._needs_terminal = _has_terminal() and not under_nohup
        super().__init__(application)

    def handle_hup(self) -> None:
        self._hung_up = self._needs_terminal
        super().handle_hup()

    def manage_workers(self) -> None:
        """gunicorn calls this once a second."""
        if self._hung_up and not _has_terminal():  # SIGHUP meant that it closed, not "reload".
            self.handle_term()
        super().manage_workers()
        running = self._chores is not None and self._chores.poll() is None
        if settings.CHORES and not running and time.monotonic() >= self._next_chores_start:
            self._next_chores_start = time.monotonic() + CHORES_RESTART_SECONDS
            launcher = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
            self._chores = subprocess.Popen(
                [sys.executable, *launcher, "chores", "--until-stdin-closes"],
                stdin=subprocess.PIPE,
                # Ctrl-C reaches the whole group, and would print a traceback.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
            )

    def stop(self, graceful: bool = True) -> None:
        if self._chores is not None:
            self._chores.kill()  # Its work is in transactions, or in drafts that it clears away.
        super().stop(graceful)


def serve() -> None:
    """Serve until a signal says to stop. The workers are forks, and start with all that is warm."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, MAX_CONNECTIONS + 1000)
    with suppress(ValueError):  # macOS reports an unlimited ceiling that it will not grant.
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard), hard))
    connections.close_all()  # Neither SQLite's nor PostgreSQL's survive a fork.
    gc.freeze()  # Keeps the collector from copying the shared pages into every worker.
    gc.set_threshold(YOUNG_OBJECTS)
    _Master(_Application()).run()


def say(message: str) -> None:
    print(message + "\n", end="", flush=True)  # one write, since two processes may be speaking


def _has_terminal() -> bool:
    with suppress(OSError):
        os.close(os.open("/dev/tty", os.O_RDONLY))
        return True
    return False
