"""A table as one visitor may see it. Cards reach the templates only through that seat's view."""

import zlib
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Self

from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from dailydeal.bots import Level
from dailydeal.eights import Game, Hand
from dailydeal.felt.cast import Sitter
from dailydeal.felt.felt import EmptyFelt, Felt
from dailydeal.felt.rulebook.house_rules import HouseRule, changes
from dailydeal.felt.rulebook.links import rules_link
from dailydeal.felt.rulebook.presets import Preset, length_name, nearest_preset
from dailydeal.felt.words.levels import level_name
from dailydeal.http.links import site_is_on_loopback, url
from dailydeal.tables import stored_game
from dailydeal.tables.models import Ending, Place, Stage, Table
from dailydeal.tables.views.offers import Offers


@dataclass(frozen=True)
class Viewpoint:
    table: Table
    place: Place | None
    """The visitor's own, or None for a spectator."""
    notice: str = ""
    player_id: int | None = None

    @classmethod
    def of(cls, table: Table, player_id: int | None, notice: str = "") -> Self:
        if not (notice or table.game_number) and player_id in table.unseated:
            notice = _("The host has freed your seat.")
        return cls(table, table.place_of(player_id), notice, player_id)

    @property
    def screen(self) -> str:
        """Which template shows the table."""
        if self.table.stage == Stage.LOBBY:
            return "lobby"
        if self.table.stage == Stage.PLAYING or self.table.ending == Ending.PLAYED_OUT:
            return "game"
        return "ended"

    @property
    def name(self) -> str:
        host = self.table.host
        return _("%(host)s’s table") % {"host": host.name} if host else _("A table for friends")

    @property
    def title(self) -> str:
        if self.is_asked_for_rematch:
            return _("Rematch? · %(table)s") % {"table": self.name}
        if self.is_your_turn:
            return _("Your turn · %(table)s") % {"table": self.name}
        return self.name

    @property
    def is_your_turn(self) -> bool:
        return self.place is not None and self.place.is_to_move

    @property
    def is_asked_for_rematch(self) -> bool:
        return self.place is not None and self.place.is_asked_for_rematch

    @property
    def is_finished(self) -> bool:
        return self.table.stage in (Stage.OVER, Stage.EXPIRED)

    @property
    def is_host(self) -> bool:
        return self.place is not None and self.place.is_host

    @cached_property
    def offers(self) -> Offers:
        return Offers(self.table, self.place, self.player_id)

    @property
    def was_unseated(self) -> bool:
        return self.player_id in self.table.unseated

    @cached_property
    def menus_mark(self) -> str:
        """Differs whenever the menus could within a hand, so that a move need not send them."""
        places = [(each.pk, each.bot_level, each.is_muted) for each in self.table.seating]
        shown = (places, [each.pk for each in self.offers.bot_seats])
        return str(zlib.crc32(repr(shown).encode()))

    @property
    def link_is_on_loopback(self) -> bool:
        return site_is_on_loopback()

    @property
    def ring(self) -> list[Place | None]:
        """Every seat in playing order, from the visitor's own or the one that they would take."""
        by_number = {place.number: place for place in self.table.seating}
        near = self.place.number if self.place else next(iter(self.table.free_seats), 0)
        size = self.table.seats
        return [by_number.get((near + offset) % size) for offset in range(size)]

    @property
    def last_move_ago(self) -> str:
        if timezone.now() - self.table.moved_at < timedelta(minutes=1):
            return _("just now")
        return _("%(time)s ago") % {"time": timesince(self.table.moved_at, depth=1)}

    @cached_property
    def preset(self) -> Preset:
        return nearest_preset(self.table.rules)

    @property
    def house_rules(self) -> list[HouseRule]:
        return changes(self.table.rules, self.preset.rules)

    @property
    def length(self) -> str:
        return length_name(short=self.table.short, goal=self.table.goal)

    @property
    def rules_url(self) -> str:
        players = None if self.table.stage == Stage.LOBBY else len(self.table.seating)
        table = self.table
        return rules_link(table.rules, players=players, short=table.short, goal=table.goal)

    @property
    def hand_number(self) -> int:
        return stored_game.hand_number(self.table)

    @cached_property
    def game(self) -> Game:
        return stored_game.game(self.table)

    @cached_property
    def sitters(self) -> list[Sitter]:
        return [_sitter(place) for place in self.table.seating]

    @cached_property
    def felt(self) -> Felt | EmptyFelt:
        if self.screen != "game":
            return EmptyFelt(self.table.get_absolute_url(), self.notice)
        return self._on_felt(stored_game.hand(self.table))

    @cached_property
    def last_hand(self) -> Felt | None:
        """The latest hand to have been played to its end."""
        hand = stored_game.last_finished_hand(self.table)
        return self._on_felt(hand) if hand else None

    def _on_felt(self, hand: Hand) -> Felt:
        table = self.table
        return Felt(
            view=hand.view(self.place.seat if self.place else None),
            sitters=self.sitters,
            url=table.get_absolute_url(),
            step=str(table.step),
            hand_key=f"{table.game_number}-{self.hand_number}",
            notice=self.notice,
            game=self.game,
            clockwise=not table.to_the_right,
            rules_url=self.rules_url,
            review_url=url("tables:review", table.code) if self.place else "",
        )


def _sitter(place: Place) -> Sitter:
    if place.player_id:
        return Sitter(place.name, place.face, _("Bot playing") if place.has_stand_in else "")
    if not place.name:
        return Sitter(place.label)
    return Sitter(place.name, face=place.name, note=level_name(Level(place.bot_level)))
