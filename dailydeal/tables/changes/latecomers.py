"""Someone who comes after the start asks for a bot's seat, and the host answers."""

from django.utils import timezone
from django.utils.translation import gettext as _

from dailydeal.felt.moves import StaleMove
from dailydeal.tables.changes import play, seats
from dailydeal.tables.changes.guards import NotAllowed, require_acting_host, require_stage
from dailydeal.tables.models import Place, Stage, Table


def seats_on_offer(table: Table) -> list[Place]:
    """A bot that stands in for someone keeps the seat for them."""
    if table.stage != Stage.PLAYING:
        return []
    return [place for place in table.seating if not (place.player_id or place.latecomer_id)]


def ask(table: Table, player_id: int, name: str, place_id: int) -> None:
    if table.place_of(player_id) or table.place_asked_for(player_id):
        return
    require_stage(table, Stage.PLAYING)
    if player_id in table.turned_down:
        raise NotAllowed(_("The host is keeping the bots for this game."))
    place = table.place_by_id(place_id)
    if place is None or place not in seats_on_offer(table):
        raise NotAllowed(_("That seat is no longer on offer."))
    seats.require_free_name(table, name)
    place.latecomer_id, place.latecomer_name = player_id, name
    seats.forget_unseating(table, player_id)


def stop_asking(table: Table, player_id: int | None) -> None:
    if place := table.place_asked_for(player_id):
        place.latecomer_id, place.latecomer_name = None, ""


def admit(table: Table, player_id: int | None, place_id: int, name: str) -> None:
    """They take the bot's cards and score. `name` is whom the page showed as asking."""
    require_acting_host(table, player_id)
    place = table.place_by_id(place_id)
    if place is None:
        return  # They are seated.
    require_stage(table, Stage.PLAYING)
    if place.latecomer_id is None or place.latecomer_name != name:
        raise StaleMove
    seats.replace(table, place, player_id=place.latecomer_id, name=name, face=seats.face_for(table))
    if table.turn == place.number:
        table.moved_at = timezone.now()  # Their time to move starts now.
    play.carry_on(table)


def turn_down(table: Table, player_id: int | None, place_id: int, name: str) -> None:
    require_acting_host(table, player_id)
    place = table.place_by_id(place_id)
    if place and place.latecomer_id and place.latecomer_name == name:
        table.turned_down = [*table.turned_down, place.latecomer_id][-seats.MOST_REMEMBERED :]
        stop_asking(table, place.latecomer_id)
