"""SIGHUP means both "reload" and "your terminal has closed"."""

import os
import signal
import sys
from contextlib import contextmanager

from testkit.server import Server, is_listening, wait_until

# Takes the terminal on standard input for its own, as a shell does, and runs the command.
# The tests may themselves be under nohup, which the command must not inherit.
AT_A_TERMINAL = (
    sys.executable,
    "-c",
    "import fcntl, os, signal, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY); "
    "signal.signal(signal.SIGHUP, signal.SIG_DFL); os.execvp(sys.argv[1], sys.argv[1:])",
)


@contextmanager
def in_a_window(server, *prefix):
    server.command = (*AT_A_TERMINAL, *prefix, *server.command)
    window, terminal = (os.fdopen(end, "rb") for end in os.openpty())
    with window, terminal:
        server.start(stdin=terminal)
        try:
            wait_until(lambda: server.workers)
            yield window
        finally:
            server.kill()


def assert_reloads_after(action, server):
    old = set(server.workers)
    action()
    wait_until(lambda: old.isdisjoint(server.workers))
    with server.visitor() as monitor:
        assert monitor.get("/healthz").status == 200


def test_a_signal_reloads_and_closing_the_terminal_stops(tmp_path):
    server = Server(tmp_path)
    with in_a_window(server) as window:
        assert_reloads_after(lambda: server.process.send_signal(signal.SIGHUP), server)
        window.close()
        assert server.process.wait(timeout=60) == 0
        assert not is_listening(server.port)


def test_under_nohup_it_outlives_the_terminal(tmp_path):
    server = Server(tmp_path)
    with in_a_window(server, "nohup") as window:
        assert_reloads_after(window.close, server)
