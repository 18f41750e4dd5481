"""The ways to go: leaving or resigning, staying away too long, and lending a seat to a bot."""

from django.utils import timezone

from dailydeal.bots import Level
from dailydeal.felt.moves import StaleMove
from dailydeal.tables import lobby, play, record
from dailydeal.tables.changes import NotAllowed, changing, require_place, require_stage
from dailydeal.tables.models import Ending, Place, Stage, Table

STAND_IN_LEVEL = Level.NORMAL


def resign(code: str, player_id: int, game_number: int) -> None:
    """Give up the seat before the start, or the game after it."""
    with changing(code) as table:
        place = require_place(table, player_id)
        # "Leave" on a page from before the start must not lose the game that has begun since.
        if game_number != table.game_number:
            raise StaleMove
        if table.stage == Stage.LOBBY:
            lobby.vacate(table, place)
        else:
            require_stage(table, Stage.PLAYING)
            _end_without(table, place, Ending.RESIGNED)


def absentee(table: Table) -> Place | None:
    """The person who has kept the others waiting too long, if there is one."""
    if table.stage != Stage.PLAYING or table.turn is None or not table.is_overdue:
        return None
    place = table.seating[table.turn]
    return None if place.bot_level else place


def end_for_absence(code: str, player_id: int) -> None:
    with changing(code) as table:
        place = require_place(table, player_id)
        require_stage(table, Stage.PLAYING)
        absent = absentee(table)
        if absent is None:
            raise NotAllowed("The player to move still has time.")
        if absent == place:
            raise NotAllowed("It is your own turn. Play on!")
        _end_without(table, absent, Ending.ABSENT)


def may_hand_over(table: Table, place: Place) -> bool:
    """Only while someone else is left to play on."""
    return not place.bot_level and len(table.people_playing) > 1


def hand_to_bot(code: str, player_id: int) -> None:
    with changing(code) as table:
        place = require_place(table, player_id)
        require_stage(table, Stage.PLAYING)
        if place.has_stand_in:
            return
        if not may_hand_over(table, place):
            raise NotAllowed("Nobody else is playing, so the table will wait for you.")
        place.bot_level = STAND_IN_LEVEL
        place.save()
        play.wake_bots(table)


def take_back(code: str, player_id: int) -> None:
    with changing(code) as table:
        place = require_place(table, player_id)
        require_stage(table, Stage.PLAYING)
        if place.has_stand_in and table.turn == place.number:
            table.moved_at = timezone.now()  # Their time to move starts now.
        place.bot_level = ""
        place.save()
        play.wake_bots(table)


def withdraw(table: Table, place: Place) -> None:
    """Take a person off a table for good, without spoiling it for the rest."""
    if not table.game_number:
        lobby.vacate(table, place)
        return
    place.player, place.bot_level, place.name = None, STAND_IN_LEVEL, lobby.bot_name(table)
    place.save()
    if place.is_host:
        lobby.replace_host(table)
    play.wake_bots(table)
    if table.ending == Ending.PLAYED_OUT:
        play.rematch_if_agreed(table)


def _end_without(table: Table, leaver: Place, ending: Ending) -> None:
    others = [place.seat for place in table.seating if place != leaver]
    table.winners = list(record.game(table).leaders(among=others))
    table.ending, table.leaver, table.turn = ending, leaver.number, None
    table.moved_at = timezone.now()
