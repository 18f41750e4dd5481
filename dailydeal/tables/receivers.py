"""What becomes of a player's seats and messages when the player is merged, deleted or exported."""

from contextlib import suppress
from functools import partial
from operator import itemgetter
from typing import Any

from django.db import transaction
from django.db.models import F, Prefetch, prefetch_related_objects
from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from dailydeal.tables.changes import chat, latecomers, play, seats
from dailydeal.tables.changes.saving import change
from dailydeal.tables.models import Table

# Each signal comes again, in a new transaction, for as long as the answer is True.
CHANGED_AT_ONCE = 4
DELETED_AT_ONCE = 25


@receiver(signals.players_merging)
def move_seats(kept: Player, absorbed: Player, **kwargs: Any) -> bool:
    tables = _lock_some_tables_of(absorbed, CHANGED_AT_ONCE)
    for table in tables:
        table.messages.filter(player=absorbed).update(player=kept)
        transaction.on_commit(partial(_carry_on, change(table, _merge, kept, absorbed)))
    return len(tables) == CHANGED_AT_ONCE


@receiver(signals.player_deleting)
def give_up_seats(player: Player, **kwargs: Any) -> bool:
    """A table goes with its last person."""
    tables = _lock_some_tables_of(player, DELETED_AT_ONCE)
    staying = [each for each in tables if [it.player_id for it in each.people] != [player.pk]]
    Table.objects.filter(pk__in=[each.pk for each in tables if each not in staying]).delete()
    for table in staying[:CHANGED_AT_ONCE]:
        table.messages.filter(player=player).delete()
        transaction.on_commit(partial(_carry_on, change(table, _forget, player)))
    return len(tables) == DELETED_AT_ONCE or len(staying) > CHANGED_AT_ONCE


@receiver(signals.player_exporting)
def export_seats(player: Player, **kwargs: Any) -> dict[str, Any]:
    places = [
        {
            "your_name": place.name,
            "your_face": place.face,
            "games_won": place.wins,
            "muted": place.is_muted,
            "last_reaction": place.reaction,
            "here_until": place.here_until,
            "stage": place.table.stage,
            "won": place.number in place.table.winners,
            "last_move": place.table.moved_at,
        }
        for place in player.places.select_related("table").order_by("pk")
    ]
    messages = player.table_messages.order_by("sent_at").values("name", "text", "sent_at")
    asked = player.places_asked_for.order_by("pk").values(your_name=F("latecomer_name"))
    dismissals = [
        {
            "seat_freed": player.pk in table.unseated,
            "request_turned_down": player.pk in table.turned_down,
            "last_move": table.moved_at,
        }
        for table in Table.objects.that_dismissed(player.pk)
    ]
    return {
        "tables": places,
        "table_messages": list(messages),
        "seats_asked_for": list(asked),
        # Sorted here, or the database might read every table in order and pass over the index.
        "dismissals_from_tables": sorted(dismissals, key=itemgetter("last_move")),
    }


def _lock_some_tables_of(player: Player, most: int) -> list[Table]:
    """The newest that hold anything of theirs. Fewer than `most` means that is all."""
    seated, spoke = player.places.values("table"), player.table_messages.values("table")
    asked = player.places_asked_for.values("table")
    dismissed = Table.objects.that_dismissed(player.pk).values("pk")
    # A union lets each part use its index. For an OR, PostgreSQL would read every table.
    theirs = dismissed.union(*(each.order_by() for each in (seated, spoke, asked)))
    tables = Table.objects.filter(pk__in=theirs).order_by("-pk")
    locked = list(tables.select_for_update(no_key=True)[:most])
    prefetch_related_objects(locked, Prefetch("places", to_attr="seating"))
    return locked


def _merge(table: Table, kept: Player, absorbed: Player) -> None:
    _merge_places(table, kept, absorbed)
    _merge_lists(table, kept, absorbed)


def _merge_places(table: Table, kept: Player, absorbed: Player) -> None:
    """Where both had a seat, `kept` stays in theirs: one person never sees two hands."""
    place, kept_place = table.place_of(absorbed.pk), table.place_of(kept.pk)
    if place and kept_place:
        if place.is_host:
            seats.make_host(table, kept_place)
        seats.withdraw(table, place)
    elif place:
        place.player_id = kept.pk
    if table.place_of(kept.pk) or table.place_asked_for(absorbed.pk):
        latecomers.stop_asking(table, kept.pk)
    if table.place_of(kept.pk):
        latecomers.stop_asking(table, absorbed.pk)
    elif asked_for := table.place_asked_for(absorbed.pk):
        asked_for.latecomer_id = kept.pk


def _merge_lists(table: Table, kept: Player, absorbed: Player) -> None:
    """What the host said to either holds for both, unless one of them has a seat."""
    table.unseated, table.turned_down = (
        list(dict.fromkeys(kept.pk if each == absorbed.pk else each for each in ids))
        for ids in (table.unseated, table.turned_down)
    )
    if table.place_of(kept.pk):
        _strike_from_lists(table, kept)
    elif kept.pk in table.turned_down:
        latecomers.stop_asking(table, kept.pk)
    elif table.place_asked_for(kept.pk):
        seats.forget_unseating(table, kept.pk)


def _strike_from_lists(table: Table, player: Player) -> None:
    seats.forget_unseating(table, player.pk)
    table.turned_down = [other for other in table.turned_down if other != player.pk]


def _forget(table: Table, player: Player) -> None:
    chat.note_change(table)
    _strike_from_lists(table, player)
    latecomers.stop_asking(table, player.pk)
    if place := table.place_of(player.pk):
        seats.withdraw(table, place)


def _carry_on(table: Table) -> None:
    """After the commit, so that bots think with no lock held. The chores make good a crash."""
    with suppress(Table.DoesNotExist):
        change(table, play.carry_on)
