"""Things that a visitor does on the way to what a test is about."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

from testkit import puzzles, steps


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


@dataclass
class Regular:
    """A browser with a result, a saved game, a table and a group, and what it saw of each."""

    cookies: dict
    paths: dict
    seen: dict

    @classmethod
    def of(cls, server):
        with server.visitor() as visitor:
            deal = visitor.get("/").move_form(visitor.page.moves[0]).url.removeprefix(server.url)
            visitor.play_out()
            visitor.get("/play/")
            visitor.move(visitor.page.moves[0])
            table = start_table(visitor)
            visitor.act("say", text="Still here?")
            visitor.get("/groups/")
            group = visitor.submit("[name=nickname]", name="The office", nickname="Ana").path
            visitor.get("/settings/")
            visitor.submit("[name=theme]", theme="dark")
            paths = {"deal": deal, "game": "/play/", "table": table, "group": group}
            return cls(dict(visitor.http.cookies), paths, _look_around(visitor, paths))

    def visiting(self, server):
        return visiting(server, self.cookies)

    def assert_finds_everything_at(self, server):
        with self.visiting(server) as visitor:
            assert _look_around(visitor, self.paths) == self.seen


def _look_around(visitor, paths):
    pages = {name: visitor.get(path) for name, path in paths.items()}
    deal, game, table = pages["deal"], pages["game"], pages["table"]
    return {
        "deal": [deal.data("result"), deal.data("best"), deal.data("streak")],
        "game": [game.hand, *game.pile, game.moves],
        "table": [table.hand, *table.pile, table.moves, "Still here?" in table.html],
        "group": "The office" in pages["group"].html,
        "theme": deal.data("theme"),
    }


STORE_EXTRAS = "from tests.daily.helpers import store_extras; store_extras(2)"


class Rivals:
    """Two browsers with a challenge between them on an extra deal, and some puzzles each."""

    def __init__(self, server):
        server.python(STORE_EXTRAS)
        with server.visitor() as challenger, server.visitor() as friend:
            challenger.get("/deal/another/")
            challenger.play_out()
            self.link = steps.challenge_link(challenger)
            friend.get(self.link)
            friend.play_out()
            for visitor in (challenger, friend):
                for track, play in (("", puzzles.fail), ("run/", puzzles.solve)):
                    visitor.get(f"/puzzles/{track}")
                    play(visitor)
            self.cookies = [dict(visitor.http.cookies) for visitor in (challenger, friend)]
        self.seen = self._look_around(server)

    def assert_carry_on_at(self, server):
        """They find everything, and there is room for new rows of each kind."""
        assert self._look_around(server) == self.seen
        with server.visitor() as third:
            assert third.get(self.link).has("#challenge")
            third.play_out()
            assert len(third.get("/challenges/").all("#challenges a")) == 1
            third.get("/puzzles/")
            assert puzzles.solve(third).data("solved") == "1"
        server.python("from dailydeal.puzzles import stock; stock.BATCH = 1; stock.add_batch()")

    def _look_around(self, server):
        seen = []
        for cookies in self.cookies:
            with visiting(server, cookies) as visitor:
                data = json.loads(visitor.get("/you/data.json").html)
                kept = {part: data[part] for part in ("extra_deals", "challenges", "puzzles")}
                assert all(kept.values())
                lines = visitor.get("/challenges/").values("#challenges a", "href")[0]
                waiting = puzzles.position_on(visitor.get("/puzzles/"))
                seen.append((kept, visitor.get(lines).text("#lines"), waiting))
        return seen


@contextmanager
def visiting(server, cookies):
    with server.visitor() as visitor:
        for name, value in cookies.items():
            visitor.http.cookies.set(name, value, domain="127.0.0.1")
        yield visitor
