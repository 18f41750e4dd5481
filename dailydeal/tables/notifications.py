"""Calling people back to a table by push: when it starts, and when their turn comes."""

from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from dailydeal.felt.words.lists import listed
from dailydeal.push import outbox
from dailydeal.push.models import Notification
from dailydeal.push.occasions import Words, occasion
from dailydeal.tables.live.roll_call import GRACE
from dailydeal.tables.models import ABSENT_AFTER, Place, Stage, Table

STARTED, YOUR_TURN = "started", "your-turn"
LIVE_NEWS_LASTS = timedelta(hours=1)
# A page that is still open after this was really open, and not one whose battery had died.
SEEN_AFTER = timedelta(minutes=1)


def note(table: Table, before: dict[str, Any]) -> None:
    """Inside the transaction that changes `table`, whose row was `before`."""
    has_started = table.game_number != before["game_number"]
    # Someone whose own move hands the turn back to them needs no telling.
    is_new_turn = table.turn != before["turn"] or table.ending != before["ending"]
    if not (has_started or is_new_turn):
        return
    for place in table.people_playing:
        missed_the_start = has_started and place.here_until is not None
        if place.player_id and (missed_the_start or place.is_awaited):
            outbox.notify(
                place.player_id,
                STARTED if missed_the_start else YOUR_TURN,
                {
                    "code": table.code,
                    "game": table.game_number,
                    "step": table.step if place.is_awaited else None,
                },
                subject=table.code,
                lasts=LIVE_NEWS_LASTS if table.is_live else ABSENT_AFTER,
            )


@occasion(STARTED)
@occasion(YOUR_TURN)
def call_back(notification: Notification, player_id: int) -> Words | datetime | None:
    place = _place_if_still_true(notification.facts, player_id)
    if place is None:
        return None
    if not place.is_here:
        return _words(place, has_started=notification.occasion == STARTED)
    if place.here_until:
        return place.here_until
    # Their page has been opened since the start, or has shown them their turn for long enough.
    if notification.occasion == STARTED or timezone.now() >= notification.written_at + SEEN_AFTER:
        return None
    return timezone.now() + GRACE


def _place_if_still_true(facts: dict[str, Any], player_id: int) -> Place | None:
    try:
        table = Table.find(facts["code"])
        place = table.place_of(player_id)
    except Table.DoesNotExist:
        return None
    if not place or place.has_stand_in or table.stage != Stage.PLAYING:
        return None
    is_current = table.game_number == facts["game"] and facts["step"] in (None, table.step)
    return place if is_current else None


def _words(place: Place, *, has_started: bool) -> Words:
    table = place.table
    title = _("Your table has started") if has_started else _("Your turn")
    if place.is_to_move:
        body = _("It’s your move in the game with %(names)s.")
    elif place.is_awaited:
        body = _("The hand with %(names)s is over. Deal the next one.")
    else:
        body = _("The cards are dealt for your game with %(names)s.")
    others = listed([other.label for other in table.seating if other is not place])
    return Words(title, body % {"names": others}, table.get_absolute_url())
