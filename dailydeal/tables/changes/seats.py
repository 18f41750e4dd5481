"""Who is in which seat, with which face, and which of them is host."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.typed_text import likeness
from dailydeal.bots import Level
from dailydeal.eights import PLAYERS
from dailydeal.felt import cast
from dailydeal.tables.changes.guards import NotAllowed, require_place
from dailydeal.tables.models import Place, Stage, Table

# The three whom everyone meets in the daily deal come last.
NEXT_BOTS = (*cast.NAMES[3:], *cast.NAMES[:3])
FEWEST_PLAYERS = PLAYERS[0]
STAND_IN_LEVEL = Level.NORMAL
MOST_REMEMBERED = 20  # of those whom the host has unseated, and of those turned down


def fill(table: Table, **occupant: Any) -> None:
    """Seat a person or a bot in the first free seat."""
    number = table.free_seats[0]
    table.seating.insert(number, Place(table=table, number=number, **occupant))


def vacate(table: Table, place: Place) -> None:
    table.seating.remove(place)
    if place.is_host:
        replace_host(table)


def close_gaps(table: Table) -> None:
    for number, place in enumerate(table.seating):
        place.number = number


def replace(table: Table, place: Place, **occupant: Any) -> None:
    """The newcomer gets a row of their own, so that no form about the last one can hit them."""
    table.seating[place.number] = Place(table=table, number=place.number, **occupant)
    if place.is_host:
        replace_host(table)


def withdraw(table: Table, place: Place) -> None:
    """Take a person off a table for good. `play.carry_on` must follow, for the sake of the rest."""
    if not table.game_number:
        vacate(table, place)
        return
    # A bot that had no part in a game gets neither its credit nor its blame.
    name = bot_name(table) if table.stage == Stage.PLAYING else ""
    replace(table, place, name=name, bot_level=STAND_IN_LEVEL)


def unseat(table: Table, place: Place) -> None:
    """At the host's word, of which a person is told."""
    withdraw(table, place)
    if place.player_id:
        table.unseated = [*table.unseated, place.player_id][-MOST_REMEMBERED:]


def forget_unseating(table: Table, player_id: int) -> None:
    table.unseated = [other for other in table.unseated if other != player_id]


def replace_host(table: Table) -> None:
    """With whoever has sat longest. If no person is left, the next to sit down will be host."""
    make_host(table, min(table.people, key=lambda person: person.pk, default=None))


def make_host(table: Table, host: Place | None) -> None:
    for place in table.seating:
        place.is_host = place is host


def bot_name(table: Table) -> str:
    return next((name for name in NEXT_BOTS if not is_taken(table, name)), "Bot")


def is_taken(table: Table, name: str) -> bool:
    """By anyone who is seated, or has asked to be."""
    names = [each for place in table.seating for each in (place.name, place.latecomer_name)]
    return likeness(name) in map(likeness, names)


def require_free_name(table: Table, name: str) -> None:
    if is_taken(table, name):
        raise NotAllowed(_("Someone here already has that name. Add an initial or pick another."))


def free_faces(table: Table) -> list[str]:
    taken = {place.face for place in table.seating}
    return [face for face in cast.FACES if face not in taken]


def face_for(table: Table, usual: str = "") -> str:
    """The one that a person last wore, unless someone here has it."""
    free = free_faces(table)
    return usual if usual in free else free[0]


def pick_face(table: Table, player_id: int | None, face: str) -> None:
    place = require_place(table, player_id)
    if face != place.face and face not in free_faces(table):
        raise NotAllowed(_("Someone here already has that face. Please pick another."))
    place.face = face
