"""Calling people back to a table by push: for its start, their turn, or a rematch."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from dailydeal.felt.words.lists import listed
from dailydeal.push import outbox
from dailydeal.push.models import Notification
from dailydeal.push.occasions import Words, occasion
from dailydeal.tables.live.roll_call import GRACE
from dailydeal.tables.models import ABSENT_AFTER, Place, Stage, Table
from dailydeal.tables.models.rows import Values

STARTED, YOUR_TURN, REMATCH = "started", "your-turn", "rematch"
LIVE_NEWS_LASTS = timedelta(hours=1)
# A page that is still open after this was really open, and not one whose battery had died.
SEEN_AFTER = timedelta(minutes=1)


def note(table: Table, row: Values, places: Iterable[Values]) -> None:
    """Inside the transaction that changes `table`, given its `row` and `places` as they were."""
    has_started = table.game_number != row["game_number"]
    # Someone whose own move hands the turn back to them needs no telling.
    is_new_turn = table.turn != row["turn"] or table.ending != row["ending"]
    # A live table's rematch need not wait for anyone who is away.
    is_new_rematch = not (table.is_live or any(place["wants_rematch"] for place in places))
    for place in table.people_playing:
        if has_started and place.here_until is not None:
            _notify(place, STARTED)
        elif (has_started or is_new_turn) and place.is_awaited:
            _notify(place, YOUR_TURN)
        elif is_new_rematch and place.is_asked_for_rematch:
            _notify(place, REMATCH)


@occasion(STARTED)
@occasion(YOUR_TURN)
@occasion(REMATCH)
def call_back(notification: Notification, player_id: int) -> Words | datetime | None:
    place = _place_if_still_true(notification, player_id)
    if place is None:
        return None
    if not place.is_here:
        return _words(place, notification.occasion)
    if place.here_until:
        return place.here_until
    # Their page has been opened since the start, or has shown them the news for long enough.
    if notification.occasion == STARTED or timezone.now() >= notification.written_at + SEEN_AFTER:
        return None
    return timezone.now() + GRACE


def _notify(place: Place, reason: str) -> None:
    assert place.player_id
    table = place.table
    outbox.notify(
        place.player_id,
        reason,
        {
            "code": table.code,
            "game": table.game_number,
            "step": table.step if place.is_awaited else None,
        },
        subject=table.code,
        lasts=LIVE_NEWS_LASTS if table.is_live else ABSENT_AFTER,
    )


def _place_if_still_true(notification: Notification, player_id: int) -> Place | None:
    facts = notification.facts
    try:
        table = Table.find(facts["code"])
        place = table.place_of(player_id)
    except Table.DoesNotExist:
        return None
    if not place or place.has_stand_in or table.game_number != facts["game"]:
        return None
    if notification.occasion == REMATCH:
        return place if place.is_asked_for_rematch else None
    return place if table.stage == Stage.PLAYING and facts["step"] in (None, table.step) else None


def _words(place: Place, reason: str) -> Words:
    table = place.table
    if reason == REMATCH:
        keen = [other.label for other in table.keen_on_rematch]
        body = ngettext("%(names)s wants a rematch.", "%(names)s want a rematch.", len(keen))
        title = _("Join the rematch?")
        return Words(title, body % {"names": listed(keen)}, table.get_absolute_url())
    title = _("Your table has started") if reason == STARTED else _("Your turn")
    if place.is_to_move:
        body = _("It’s your move in the game with %(names)s.")
    elif place.is_awaited:
        body = _("The hand with %(names)s is over. Deal the next one.")
    else:
        body = _("The cards are dealt for your game with %(names)s.")
    others = listed([other.label for other in table.seating if other is not place])
    return Words(title, body % {"names": others}, table.get_absolute_url())
