"""A table: its settings, its game, and the questions asked of its seats."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.functional import cached_property

from dailydeal.bots import Level
from dailydeal.eights import Rules
from dailydeal.http.links import url
from dailydeal.tables.codes import LENGTH, new_code
from dailydeal.tables.models import rows
from dailydeal.tables.models.periods import (
    ABSENT_AFTER,
    DELETED_AFTER,
    EXPIRES_AFTER,
    LIVE_PATIENCE,
)
from dailydeal.tables.models.place import Place
from dailydeal.tables.models.states import Ending, Pace, Stage

# Few tables have. A query must repeat this condition to use the index of those that do.
HAS_DISMISSED_ANYONE = ~Q(unseated=[], turned_down=[])


class TableQuerySet(models.QuerySet["Table"]):
    def kept(self) -> Self:
        return self.filter(moved_at__gt=timezone.now() - DELETED_AFTER)

    def due_for_deletion(self) -> Self:
        return self.filter(moved_at__lte=timezone.now() - DELETED_AFTER)

    def that_dismissed(self, player_id: int) -> Self:
        """Unseated them or turned them down. By the JSON's text, as SQLite has no `contains`."""
        whole = rf"\D{player_id}\D"  # On SQLite this runs in Python, so a cheaper test goes first.
        return self.filter(
            HAS_DISMISSED_ANYONE,
            Q(unseated__icontains=player_id, unseated__regex=whole)
            | Q(turned_down__icontains=player_id, turned_down__regex=whole),
        )


class Table(models.Model):
    code = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    opened_at = models.DateTimeField(default=timezone.now)
    rule_fields = models.JSONField()
    seats = models.PositiveSmallIntegerField()
    short = models.BooleanField(default=False)
    goal = models.JSONField(null=True)  # as in `Game`
    to_the_right = models.BooleanField(default=True)
    pace = models.CharField(max_length=4, choices=Pace, default=Pace.LIVE)
    clock = models.PositiveSmallIntegerField(default=0)  # seconds for a move, or 0 for no clock
    # The ids of the players whose seats the host has freed, so that they can be told.
    unseated = models.JSONField(default=list)
    # Likewise those whom the host has refused a bot's seat in this game.
    turned_down = models.JSONField(default=list)

    # Counts every change, chat included. It is all that the event stream carries.
    version = models.PositiveIntegerField(default=1)
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)
    # The version at which a message last came or went.
    chat_version = models.PositiveIntegerField(default=0, db_column="last_said")
    # Counts what a move can be stale against: deals and moves, across every game here.
    step = models.PositiveIntegerField(default=0)
    moved_at = models.DateTimeField(default=timezone.now, db_index=True)

    game_number = models.PositiveIntegerField(default=0)  # 0 before the start
    first_dealer = models.PositiveSmallIntegerField(default=0)
    # The rest of the game is read and written by `stored_game`.
    outcomes = models.JSONField(default=list)
    current_hand = models.JSONField(default=dict, db_column="hand_record")
    previous_hand = models.JSONField(default=dict, db_column="previous_hand_record")
    turn = models.PositiveSmallIntegerField(null=True)  # None between hands

    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    leaver = models.PositiveSmallIntegerField(null=True)  # the seat that resigned or stayed away
    winners = models.JSONField(default=list)

    objects = TableQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["unseated", "turned_down"],
                condition=HAS_DISMISSED_ANYONE,
                name="tables_dismissed",
            )
        ]

    def __str__(self) -> str:
        return f"Table {self.pk}"

    def get_absolute_url(self) -> str:
        return url("tables:table", self.code)

    @classmethod
    def find(cls, code: str) -> "Table":
        """Raises DoesNotExist, also for a table that is due for deletion."""
        for table in rows.read(cls, "code = %s", code):
            if timezone.now() < table.moved_at + DELETED_AFTER:
                return table
        raise cls.DoesNotExist

    @cached_property
    def rules(self) -> Rules:
        return Rules(**self.rule_fields)

    @property
    def stage(self) -> Stage:
        if self.ending:
            return Stage.OVER
        if timezone.now() >= self.moved_at + EXPIRES_AFTER:
            return Stage.EXPIRED
        return Stage.PLAYING if self.game_number else Stage.LOBBY

    @property
    def is_live(self) -> bool:
        return self.pace == Pace.LIVE

    @property
    def waited(self) -> timedelta:
        return timezone.now() - self.moved_at

    @property
    def is_overdue(self) -> bool:
        return self.waited > ABSENT_AFTER

    def has_lost_patience(self, earlier: timedelta = timedelta()) -> bool:
        """With whoever it waits for, who had already taken `earlier` before the last move."""
        return self.waited + earlier >= LIVE_PATIENCE if self.is_live else self.is_overdue

    @property
    def deadlines_ahead(self) -> list[timedelta]:
        """How long it is until each moment at which the table changes with nobody's doing."""
        live = (timedelta(seconds=self.clock), LIVE_PATIENCE) if self.is_live else ()
        waited = self.waited
        return [wait - waited for wait in (*live, ABSENT_AFTER, EXPIRES_AFTER) if wait > waited]

    @property
    def mark(self) -> str:
        """Differs whenever a page could: after any change, and as each deadline passes."""
        return f"{self.version}-{len(self.deadlines_ahead)}-{self.is_overdue:d}"

    @cached_property
    def seating(self) -> list[Place]:
        """The taken seats in order. Once the game has started, a seat's number is its index."""
        places = Place.at_table(self.pk)
        if self.game_number and len(places) != self.seats:
            # Since its own row was read, it has been deleted, or a rematch has taken a chair away.
            self.refresh_from_db()
            places = Place.at_table(self.pk)
        for place in places:
            place.table = self
        return places

    @property
    def people(self) -> list[Place]:
        return [place for place in self.seating if place.player_id]

    @property
    def people_playing(self) -> list[Place]:
        return [place for place in self.seating if not place.bot_level]

    @property
    def bots(self) -> dict[int, Level]:
        return {place.seat: Level(place.bot_level) for place in self.seating if place.bot_level}

    @property
    def host(self) -> Place | None:
        return next((place for place in self.seating if place.is_host), None)

    @property
    def free_seats(self) -> list[int]:
        taken = {place.number for place in self.seating}
        return [number for number in range(self.seats) if number not in taken]

    @property
    def acting_host(self) -> Place | None:
        """The host or, while a bot plays for them, whoever has sat longest of those playing."""
        playing = self.people_playing
        return min(playing, key=lambda place: (not place.is_host, place.pk), default=self.host)

    @property
    def mover(self) -> Place | None:
        """The person whom the game waits for."""
        if self.turn is None or not self.seating[self.turn].is_to_move:
            return None
        return self.seating[self.turn]

    @property
    def keen_on_rematch(self) -> list[Place]:
        return [place for place in self.seating if place.wants_rematch]

    @property
    def declining_rematch(self) -> list[Place]:
        return [place for place in self.seating if place.declines_rematch]

    @property
    def yet_to_agree(self) -> list[Place]:
        """To a rematch. Bots, and those who left their seat to one, are always ready."""
        playing = self.people_playing
        return [place for place in playing if not (place.wants_rematch or place.declines_rematch)]

    def place_by_id(self, place_id: int) -> Place | None:
        return next((place for place in self.seating if place.pk == place_id), None)

    def place_asked_for(self, player_id: int | None) -> Place | None:
        if player_id is None:
            return None
        return next((place for place in self.seating if place.latecomer_id == player_id), None)

    def place_of(self, player_id: int | None) -> Place | None:
        if player_id is None:
            return None
        return next((place for place in self.seating if place.player_id == player_id), None)
