"""The gunicorn master, which looks after the web workers and the chores process."""

import gc
import resource
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from dailydeal.server.asgi import site
from dailydeal.server.pool import Pool
from dailydeal.server.protocol import MAX_CONNECTIONS
from dailydeal.server.worker import Worker

CHORES_RESTART_SECONDS = 5


class _Application(BaseApplication):  # type: ignore[misc]
    def __init__(self, on_ready: Callable[[], None]) -> None:
        self._on_ready = on_ready
        super().__init__()

    def load_config(self) -> None:
        host = f"[{settings.HOST}]" if ":" in settings.HOST else settings.HOST
        options = {
            "bind": f"{host}:{settings.PORT}",
            "workers": settings.WEB_CONCURRENCY,
            "preload_app": True,
            "worker_class": Worker,
            "keepalive": 75,  # longer than nginx's 60 s, so that nginx is the one to hang up
            "graceful_timeout": 10,
            "control_socket_disable": True,
            "logconfig_dict": settings.LOGGING,
            "loglevel": "warning",
            "when_ready": lambda _master: self._on_ready(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        return site(Pool(WSGIHandler()))


class _Master(Arbiter):  # type: ignore[misc]
    _chores: subprocess.Popen[bytes] | None = None
    _next_chores_start = 0.0

    def manage_workers(self) -> None:
        """gunicorn calls this once a second."""
        super().manage_workers()
        running = self._chores is not None and self._chores.poll() is None
        if settings.CHORES and not running and time.monotonic() >= self._next_chores_start:
            self._next_chores_start = time.monotonic() + CHORES_RESTART_SECONDS
            command = [sys.executable, sys.argv[0], "chores", "--until-stdin-closes"]
            self._chores = subprocess.Popen(
                command, stdin=subprocess.PIPE, preexec_fn=_ignore_ctrl_c
            )

    def stop(self, graceful: bool = True) -> None:
        if self._chores is not None:
            self._chores.kill()  # Its work is all in transactions.
        super().stop(graceful)


def serve(on_ready: Callable[[], None]) -> None:
    """Serve until a signal says to stop. The workers are forks, and start with all that is warm."""
    _allow_many_connections()
    connections.close_all()  # Neither SQLite's nor PostgreSQL's survive a fork.
    gc.freeze()  # Keeps the collector from copying the shared pages into every worker.
    _Master(_Application(on_ready)).run()


def _ignore_ctrl_c() -> None:
    """Ctrl-C reaches the whole group, and would print a traceback. The master ends the chores."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + 1000
    if soft < wanted:
        with suppress(ValueError):  # macOS reports an unlimited ceiling that it will not grant.
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard), hard))
