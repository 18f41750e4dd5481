"""Friends at a table, driven through its pages."""

import random

from django.test import TestCase
from django.utils import timezone

from accounts import devices
from accounts.models import Player
from dailydeal.eights import Move
from dailydeal.tables.changes import play
from dailydeal.tables.changes.saving import change
from dailydeal.tables.models import Place
from testkit.cookies import cookie_of
from tests.accounts.helpers import delete_data

NAMES = ("Ana", "Ben", "Cai", "Dev", "Eli", "Fay", "Gus", "Hal")

# Ana deals, so Ben leads. His nine goes out for 62 points: a whole short game for two.
BEN_GOES_OUT = {"hands": [["8C", "KS", "2S"], ["9D"]], "starter": "9C", "stock": ["4H", "5H"]}
# As above, but for 12 points, so the game goes on.
BEN_WINS_A_HAND = {"hands": [["KS", "2S"], ["9D"]], "starter": "9C", "stock": ["4H", "5H"]}
# Ben, Cai and Ana can each play a club, twice round.
CLUBS_ALL_ROUND = {
    "hands": [["2C", "3C", "KH"], ["4C", "5C", "KS"], ["6C", "7C", "KD"]],
    "starter": "9C",
    "stock": ["4H", "5H", "6H"],
}


def open_table(host, name="Ana", **settings):
    host.get("/tables/new/")
    return host.submit("input[name=name]", name=name, **settings).path


def gather(new_visitor, people=2, **settings):
    """A lobby's address, and the people seated in it, the host first."""
    players = [new_visitor() for _ in range(people)]
    address = open_table(players[0], **settings)
    for guest, name in zip(players[1:], NAMES[1:], strict=False):
        guest.get(address)
        guest.act("sit", name=name)
    look(address, players)
    return address, players


def start(new_visitor, people=2, **settings):
    address, players = gather(new_visitor, people, **settings)
    players[0].act("start")
    look(address, players)
    return address, players


def look(address, visitors):
    for visitor in visitors:
        visitor.get(address)


def forge(visitor, action=None, **fields):
    """Post something that the visitor's page does not offer."""
    if action:
        fields["action"] = action
    address = visitor.page.path
    token = cookie_of(visitor, "csrf")
    response = visitor.http.post(
        address, data={"csrfmiddlewaretoken": token} | fields, follow_redirects=True
    )
    assert response.status_code == 200
    return response.text


def move_on(seen, player_id, move):
    """Move on a table that was read earlier, and may have changed since."""
    change(seen, play.move, player_id, seen.step, Move.parse(move))


def send_away(name):
    """As when their page has been closed for a while."""
    Place.objects.filter(name=name).update(here_until=timezone.now())


def player_named(name):
    return Player.objects.get(places__name=name)


def follow_link_of(name, visitor):
    devices.make_link(player_named(name))
    visitor.get(f"/link/{player_named(name).link_key}/")
    with TestCase.captureOnCommitCallbacks(execute=True):
        visitor.submit("main form button")


def erase(name):
    with TestCase.captureOnCommitCallbacks(execute=True):
        delete_data(player_named(name))


def play_until(selector, address, players):
    choose = random.Random(0).choice
    for _ in range(2000):
        for player in players:
            page = player.get(address, htmx=True)
            if page.has(selector):
                return look(address, players)
            if "next" in page.actions:
                player.act("next", htmx=True)
            player.play_out(lambda moves: choose(_plays(moves) or moves), htmx=True)
    raise AssertionError("the game does not end")


def _plays(moves):
    return [move for move in moves if move != "draw"]


def seated(page):
    return [node.text() for node in page.all(".ring__seat--taken .ring__name")]


def winners(page):
    return [int(seat) for seat in page.values("[data-winner]", "data-winner")]
