"""Playing at a table: moves, the next hand, and the start of each game."""

from itertools import groupby

from django.utils.translation import gettext as _

from dailydeal.bots import choose, play_on
from dailydeal.eights import Hand, Move
from dailydeal.felt.moves import DRAW, StaleMove, moves_meant
from dailydeal.tables import stored_game
from dailydeal.tables.changes import seats
from dailydeal.tables.changes.guards import NotAllowed, require_place, require_stage
from dailydeal.tables.models import Ending, Stage, Table


def move(table: Table, player_id: int | None, step: int, chosen: Move) -> None:
    """A person's move, and the bots' replies."""
    if step != table.step:
        raise StaleMove
    place = require_place(table, player_id)
    require_stage(table, Stage.PLAYING)
    if place.has_stand_in:
        raise NotAllowed(_("A bot is playing for you. Take your seat back first."))
    if table.turn != place.number:
        raise NotAllowed(_("It is not your turn."))
    hand = stored_game.hand(table)
    place.missed_turns = 0
    meant = moves_meant(hand, chosen)
    _advance(table, hand.after_all(meant), by_person=len(meant))


def next_hand(table: Table, player_id: int | None, step: int | None) -> None:
    place = require_place(table, player_id)
    if step is not None and step < table.step:
        return  # It has been dealt, at this player's tap or another's.
    require_stage(table, Stage.PLAYING)
    if step != table.step:
        raise StaleMove
    if table.turn is not None:
        raise NotAllowed(_("This hand is not over yet."))
    if not place.has_stand_in:
        place.missed_turns = 0
    _advance(table, stored_game.deal(table))


def move_for_mover(table: Table) -> None:
    """A bot takes one turn for the person to move, who keeps their seat."""
    hand = stored_game.hand(table)
    seat = hand.turn
    while hand.turn == seat and not hand.outcome:
        chosen = choose(seats.STAND_IN_LEVEL, hand.view(seat), table.step + hand.move_count)
        hand = hand.after(chosen)
        if chosen != DRAW:
            break
    table.seating[seat].missed_turns += 1
    _advance(table, hand)


def begin_game(table: Table) -> None:
    seats.close_gaps(table)
    table.seats = len(table.seating)
    table.first_dealer = table.host.number if table.host else 0
    table.game_number += 1
    table.outcomes, table.current_hand = [], {}
    table.turned_down = []
    clear_ending(table)
    _advance(table, stored_game.deal(table))


def clear_ending(table: Table) -> None:
    """The answers about a rematch go with it, and a former player's bot gets a name."""
    table.ending, table.leaver, table.winners = "", None, []
    for place in table.seating:
        place.wants_rematch = place.declines_rematch = False
        place.name = place.name or seats.bot_name(table)


def begin_rematch(table: Table) -> None:
    """Whoever has not answered gets a stand-in. Whoever declined leaves, and their chair too."""
    for place in table.people:
        if place.number == table.leaver and not place.wants_rematch:
            place.declines_rematch = True  # They have left once, and have not asked to be back.
    for place in table.yet_to_agree:
        place.bot_level, place.kept_others_waiting = seats.STAND_IN_LEVEL, True
    for place in table.seating:
        place.earlier_wins, place.missed_turns = place.wins, 0
    for place in table.declining_rematch:
        if len(table.seating) > seats.FEWEST_PLAYERS:
            seats.vacate(table, place)
            seats.close_gaps(table)
        else:
            seats.withdraw(table, place)
    begin_game(table)


def carry_on(table: Table) -> None:
    """Do what waits for no person: the turns that have fallen to bots, or an agreed rematch."""
    if not table.people_playing:
        return
    if table.stage == Stage.PLAYING and table.turn in table.bots:
        _advance(table, stored_game.hand(table))
    elif table.ending and _is_rematch_agreed(table):
        begin_rematch(table)


def _is_rematch_agreed(table: Table) -> bool:
    """Someone whom all the others have turned down may not want a game with bots alone."""
    fewest = 2 if table.declining_rematch else 1
    return not table.yet_to_agree and len(table.keen_on_rematch) >= fewest


def _advance(table: Table, hand: Hand, by_person: int = 0) -> None:
    """Let the bots take any turns that are theirs, keep the hand, and see who has won."""
    # Bots play for company: with every person away, the hand waits for one to come back.
    if table.people_playing:
        since = hand.move_count
        hand = play_on(hand, table.bots, seed=table.step, game=stored_game.game(table))
        _count_missed_turns(table, hand, since)
    stored_game.store(table, hand, by_person)
    if hand.outcome and (winners := stored_game.game(table).winners):
        table.ending, table.winners = Ending.PLAYED_OUT, list(winners)


def _count_missed_turns(table: Table, hand: Hand, since: int) -> None:
    if away := {place.seat: place for place in table.people if place.has_stand_in}:
        for seat, _turn in groupby(event.seat for event in hand.view(None).events_since(since)):
            if seat in away:
                away[seat].missed_turns += 1
