"""Things that a visitor does on the way to what a test is about."""

import json
import zlib
from contextlib import contextmanager

from django.core import signing


def device_of(visitor):
    payload = visitor.http.cookies["sessionid"].split(":")[0]
    data = signing.b64_decode(payload.removeprefix(".").encode())
    return json.loads(zlib.decompress(data) if payload.startswith(".") else data)["device"]


def open_table(host, seats=2):
    host.get("/tables/new/")
    return host.submit("[name=seats]", name="Ana", seats=seats, rules="classic").path


def start_table(host):
    """A game against one bot. Returns the table's path."""
    path = open_table(host)
    host.act("add-bot")
    host.act("start")
    return path


@contextmanager
def watching(visitor, table_path):
    """The versions that a table's event stream announces, as they come."""
    with visitor.http.stream("GET", f"{table_path}events") as response:
        assert response.status_code == 200
        yield (int(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


class Regular:
    """A browser with a result, a table and a saved game, and what it last saw of each."""

    def __init__(self, visitor):
        with visitor:
            visitor.get("/")
            visitor.play_out()
            visitor.get("/play/")
            visitor.move(visitor.page.moves[0])
            self.table = start_table(visitor)
            visitor.act("say", text="Still here?")
            self.cookies = dict(visitor.http.cookies)
            self.seen = self.look_around(visitor)

    def look_around(self, visitor):
        result, game, table = map(visitor.get, ["/", "/play/", self.table])
        return {
            "result": (result.data("result"), result.data("streak"), result.text("#review")),
            "game": (game.hand, game.pile, game.moves),
            "table": (table.hand, table.pile, table.moves, "Still here?" in table.html),
        }

    def finds_everything_at(self, server):
        with server.visitor() as visitor:
            for name, value in self.cookies.items():
                visitor.http.cookies.set(name, value, domain="127.0.0.1")
            return self.look_around(visitor) == self.seen
