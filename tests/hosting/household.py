"""Browsers that between them store something of every kind, for a kept release."""

import json
from contextlib import ExitStack
from dataclasses import dataclass

from testkit import puzzles, steps
from tests.hosting.scenes import visiting
from tests.push.browser_keys import BrowserKeys

FAMILY_GAME = {"rules": "family", "length": "full"}
NOTIFICATIONS = "/you/notifications/"  # It shows the key that subscriptions are bound to.
STORE_AN_EXTRA = "from tests.daily.helpers import store_extras; store_extras(1)"
# No form leaves one behind unless its request dies.
INTERRUPT_A_DELETION = """
from accounts.models import Departure, Player
Departure.objects.create(player=Player.objects.create())
"""
FINISH_DEPARTURES = """
from accounts import departures, models
departures.finish(models.Departure.objects.all())
print(models.Departure.objects.count())
"""
MARKS = ("rules", "result", "best", "solved", "rating", "your-turn", "theme", "key")


@dataclass
class Household:
    """Ana and Ben's cookies, and what each saw and could download, but no wording."""

    cookies: list
    paths: dict
    seen: list
    downloads: list

    @classmethod
    def of(cls, server, ana, ben):
        """`server` must have its chores off, or it would send Ben's notification."""
        server.python(STORE_AN_EXTRA + INTERRUPT_A_DELETION)
        ben.get("/settings/language/")
        ben.submit("button[name=language]", language="es")
        ben.get(f"{NOTIFICATIONS}?for=tables")
        address = BrowserKeys("https://fcm.googleapis.com/kept-for-the-tests").fields
        ben.submit("#notifications button", daily="on", time_zone="Europe/Madrid", **address)
        ana.get("/")
        ana.move(ana.page.moves[0])
        with server.visitor() as laptop:
            paths = _challenge(ana, ben, laptop)
        paths |= _puzzles(ben) | {"deal": "/", "notifications": NOTIFICATIONS}
        paths |= {"game": _game(ana), "table": _table(ana, ben)}
        _game(ben)
        return cls(
            [dict(visitor.http.cookies) for visitor in (ana, ben)],
            paths,
            [_look_around(visitor, paths) for visitor in (ana, ben)],
            [_download(visitor) for visitor in (ana, ben)],
        )

    def assert_carry_on_at(self, server):
        with ExitStack() as stack:
            ana, ben = both = [stack.enter_context(visiting(server, it)) for it in self.cookies]
            for visitor, seen, download in zip(both, self.seen, self.downloads, strict=True):
                assert _cut_down(_download(visitor), to=download) == download
                assert _look_around(visitor, self.paths) == seen
            assert ana.get(f"{self.paths['table']}review/").status == 200
            _play_hand_out(self.paths["table"], ana, ben)
            for path, ending in (("/play/", "[value=next], [data-winner]"), ("/", "[data-result]")):
                ana.get(path)
                assert ana.play_out(_shed).has(ending)
            ben.get("/puzzles/")
            assert puzzles.solve(ben).data("solved") == "1"
        with server.visitor() as newcomer:
            for link in ("challenge", "merged challenge"):
                assert newcomer.get(self.paths[link]).has("#challenge")
        assert server.python(FINISH_DEPARTURES) == "0"


def _challenge(ana, ben, laptop):
    """Ana's laptop plays the same deal, is linked to her, and is signed out again."""
    paths = {}
    for link, visitor in (("challenge", ana), ("merged challenge", laptop)):
        visitor.get("/deal/another/")
        visitor.play_out()
        paths[link] = steps.challenge_link(visitor)
    ben.get(paths["challenge"])
    ben.play_out(max)
    [lines] = ana.get("/challenges/").values("#challenges a", "href")
    steps.confirm(ana, f"{lines}group/", name="Rivals", nickname="Ana")
    steps.confirm(laptop, steps.private_link(ana))
    ana.get("/you/devices/")
    steps.confirm(ana, ana.page.values("a[href$='/sign-out/']", "href")[-1])
    return paths


def _puzzles(player):
    player.get("/puzzles/run/")
    solved = puzzles.solve(player).path
    player.get("/puzzles/")
    failed = puzzles.fail(player).path
    player.act("next")
    return {"solved puzzle": solved, "failed puzzle": failed}


def _game(player):
    player.get("/play/new/")
    player.submit("[name=players]", level="easy", **FAMILY_GAME)
    player.play_out(_shed)
    player.act("next")
    return player.move(_shed(player.page.moves)).path


def _table(host, guest):
    table = steps.open_table(host, name="Ana", seats=3, pace="slow", **FAMILY_GAME)
    guest.get(table)
    guest.act("sit", name="Ben")
    host.get(table)
    host.act("add-bot")
    host.act("start")
    _play_hand_out(table, host, guest)
    host.act("next")
    host.submit("[name=reaction]")
    host.play_out(_shed)  # until the guest is to be told that it is their turn
    return table


def _play_hand_out(table, *players):
    while movers := [player for player in players if player.get(table).moves]:
        movers[0].play_out(_shed)
    assert players[0].page.has("[value=next], [data-winner]")


def _shed(moves):
    """As many cards as can go, with the call where there is one."""
    return max(moves, key=lambda move: (move not in ("draw", "pass"), len(move)))


def _look_around(visitor, paths):
    return {name: _facts(visitor.get(path)) for name, path in paths.items()}


def _facts(page):
    marks = {name: page.values(f"[data-{name}]", f"data-{name}")[:1] for name in MARKS}
    table = {"hand": page.hand, "pile": page.has("#pile") and page.pile, "moves": page.moves}
    facts = marks | table | {"language": page.values("html", "lang")}
    return {name: " ".join(values) for name, values in facts.items() if values}


def _download(visitor):
    return json.loads(visitor.get("/you/data.json").html)


def _cut_down(data, to):
    """Without the keys that later releases have added."""
    if isinstance(to, dict):
        return {key: _cut_down(data[key], to[key]) for key in to}
    if isinstance(to, list):
        return [_cut_down(*pair) for pair in zip(data, to, strict=True)]
    return data
