"""The one thing that a result invites the player to do next."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from dailydeal.daily import days, extras
from dailydeal.daily.playing import tries
from dailydeal.daily.record.streaks import Streaks
from dailydeal.daily.store import DailyDeal
from dailydeal.daily.tree import Difficulty
from dailydeal.http.links import url


class NextStep(NamedTuple):
    url: str
    label: str
    note: str = ""


def next_step(player_id: int, finished: DailyDeal, streaks: Streaks) -> NextStep:
    """What counts comes first. Then extra deals, and after each hard one a change: puzzles."""
    if streaks.hangs_on and streaks.hangs_on != finished.day:
        note = _("There’s still time: finish yesterday’s deal to keep your streak going.")
        return NextStep(url("daily:deal", streaks.hangs_on), _("Play yesterday’s deal"), note)
    today = days.today()
    is_todays = finished.day is not None and finished.day >= today
    if not (is_todays or tries.finished_on(today).filter(player=player_id).exists()):
        return NextStep(url("daily:today"), _("Play today’s deal"))
    ends_a_round = finished.day is None and finished.tree.difficulty is Difficulty.HARD
    if ends_a_round or extras.next_for(player_id) is None:
        return NextStep(url("puzzles:next"), _("Solve a puzzle"))
    return NextStep(url("daily:another"), _("Play another deal"))
