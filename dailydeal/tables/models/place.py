"""Whoever is in a seat."""

from datetime import datetime

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from dailydeal.eights import Seat
from dailydeal.tables.models import rows
from dailydeal.tables.models.periods import HERE_AFTER_ACTING, REACTION_LASTS
from dailydeal.tables.models.states import Stage


def a_while_from_now() -> datetime:
    return timezone.now() + HERE_AFTER_ACTING


class Place(models.Model):
    """A taken seat: a person, a bot, or, with both set, a bot standing in for a person."""

    table = models.ForeignKey("Table", on_delete=models.CASCADE, related_name="places")
    number = models.PositiveSmallIntegerField()
    # Empty where a person has gone for good since the game ended. Playing on names their bot.
    name = models.TextField()
    player = models.ForeignKey(Player, null=True, on_delete=models.PROTECT, related_name="places")
    bot_level = models.CharField(max_length=6, blank=True)
    is_host = models.BooleanField(default=False)
    # None while their page is open. Otherwise when they count, or counted, as gone.
    here_until = models.DateTimeField(null=True, default=a_while_from_now, db_index=True)
    wants_rematch = models.BooleanField(default=False)
    declines_rematch = models.BooleanField(default=False)
    face = models.CharField(max_length=10, blank=True)  # a person's; without one, their initial
    earlier_wins = models.PositiveIntegerField(default=0)  # in the games before this one
    is_muted = models.BooleanField(default=False)
    reaction = models.CharField(max_length=10, blank=True)
    reacted_at = models.DateTimeField(null=True)

    # What a person is told on coming back: whether the others called the bot in, and what it did.
    kept_others_waiting = models.BooleanField(default=False)
    missed_turns = models.PositiveIntegerField(default=0)

    # Someone who has asked for this bot's seat, and waits for the host's answer.
    latecomer = models.ForeignKey(
        Player, null=True, on_delete=models.PROTECT, related_name="places_asked_for"
    )
    latecomer_name = models.TextField(blank=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["table", "number"], name="one_place_for_each_seat"),
            models.UniqueConstraint(fields=["table", "player"], name="one_place_for_each_player"),
        )

    def __str__(self) -> str:
        return self.name

    @classmethod
    def at_table(cls, table_id: int) -> list["Place"]:
        return rows.read(Place, "table_id = %s ORDER BY number", table_id)

    @property
    def label(self) -> str:
        return self.name or _("A former player")

    @property
    def seat(self) -> Seat:
        return Seat(self.number)

    @property
    def is_here(self) -> bool:
        return self.here_until is None or timezone.now() < self.here_until

    @property
    def is_to_move(self) -> bool:
        table = self.table
        return table.stage == Stage.PLAYING and table.turn == self.number and not self.bot_level

    @property
    def is_awaited(self) -> bool:
        """To move or, at a slow table, to deal the next hand, as anyone there may."""
        table = self.table
        may_deal = table.stage == Stage.PLAYING and table.turn is None and not self.bot_level
        return self.is_to_move or (may_deal and not table.is_live)

    @property
    def is_asked_for_rematch(self) -> bool:
        return bool(self.table.keen_on_rematch) and self in self.table.yet_to_agree

    @property
    def has_stand_in(self) -> bool:
        return bool(self.player_id and self.bot_level)

    @property
    def wins(self) -> int:
        return self.earlier_wins + (self.number in self.table.winners)

    @property
    def fresh_reaction(self) -> str:
        is_fresh = self.reacted_at and timezone.now() < self.reacted_at + REACTION_LASTS
        return self.reaction if is_fresh and not self.is_muted else ""

    def note_action(self) -> None:
        """Whoever acts is here. Most moves need not write that down again."""
        if self.here_until and self.here_until < timezone.now() + HERE_AFTER_ACTING / 2:
            self.here_until = a_while_from_now()

    def come_back(self) -> None:
        self.bot_level, self.kept_others_waiting, self.missed_turns = "", False, 0
