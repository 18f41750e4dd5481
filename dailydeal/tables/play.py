"""Playing at a table: moves, the next hand, and a rematch."""

from dailydeal.bots import play_on
from dailydeal.eights import Hand, Move
from dailydeal.felt.moves import StaleMove
from dailydeal.tables import record
from dailydeal.tables.changes import NotAllowed, changing, require_place, require_stage
from dailydeal.tables.models import Ending, Stage, Table


def move(seen: Table, player_id: int, chosen: Move) -> Table:
    """Make a move and the bots' replies, unless the table has moved on since it was `seen`.

    The bots think before the lock is taken, since on SQLite it holds up the whole site.
    """
    _require_turn(seen, player_id)
    moved = record.hand(seen).after(chosen)
    answered = _after_bots(seen, moved)

    with changing(seen.code, seen) as table:
        if table.step != seen.step:
            raise StaleMove
        _require_turn(table, player_id)
        # Someone may have taken their seat back while a bot was thinking for them.
        advance(table, answered if table.bots == seen.bots else moved)
    return table


def next_hand(code: str, player_id: int, step: int) -> None:
    with changing(code) as table:
        require_place(table, player_id)
        require_stage(table, Stage.PLAYING)
        if step != table.step:
            raise NotAllowed("The next hand has already been dealt.")
        if table.turn is not None:
            raise NotAllowed("This hand is not over yet.")
        advance(table, record.deal(table))


def agree_to_rematch(code: str, player_id: int, game_number: int) -> None:
    with changing(code) as table:
        place = require_place(table, player_id)
        if game_number != table.game_number:
            raise StaleMove
        if table.ending != Ending.PLAYED_OUT:
            raise NotAllowed("A rematch can only follow a game that was played to its end.")
        place.wants_rematch = True
        place.bot_level = ""
        place.save()
        rematch_if_agreed(table)


def rematch_if_agreed(table: Table) -> None:
    if table.people_playing and not table.yet_to_agree:
        table.places.update(wants_rematch=False)
        begin_game(table)


def begin_game(table: Table) -> None:
    table.game_number += 1
    table.outcomes, table.hand_record = [], {}
    table.ending, table.winners = "", []
    advance(table, record.deal(table))


def advance(table: Table, hand: Hand) -> None:
    """Let the bots take any turns that are theirs, keep the hand, and see who has won."""
    record.store(table, _after_bots(table, hand))
    if winners := record.game(table).winners:
        table.ending, table.winners = Ending.PLAYED_OUT, list(winners)


def wake_bots(table: Table) -> None:
    """Play on, if a change of seats has left the turn with a bot."""
    if table.stage == Stage.PLAYING and table.turn in table.bots and table.people_playing:
        advance(table, record.hand(table))


def _after_bots(table: Table, hand: Hand) -> Hand:
    # Bots play for company: with every person away, the hand waits for one to come back.
    if not table.people_playing:
        return hand
    return play_on(hand, table.bots, seed=table.step)


def _require_turn(table: Table, player_id: int) -> None:
    place = require_place(table, player_id)
    require_stage(table, Stage.PLAYING)
    if place.has_stand_in:
        raise NotAllowed("A bot is playing for you. Take your seat back first.")
    if table.turn != place.number:
        raise NotAllowed("It is not your turn.")
