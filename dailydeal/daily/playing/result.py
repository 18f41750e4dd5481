"""Everything that a player is told once a hand is over, and the text that they can share."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from dailydeal.coach import Verdict
from dailydeal.daily import days
from dailydeal.daily.board import tallies
from dailydeal.daily.board.histogram import Bar, histogram
from dailydeal.daily.board.ranking import Board, Standing
from dailydeal.daily.challenges.codes import link_to
from dailydeal.daily.models import Try
from dailydeal.daily.playing import tries
from dailydeal.daily.playing.next_step import NextStep, next_step
from dailydeal.daily.playing.play import Play
from dailydeal.daily.record.streaks import Streaks, streaks
from dailydeal.daily.results import in_words
from dailydeal.daily.review.choices import Review
from dailydeal.daily.store import DailyDeal
from dailydeal.http.links import absolute

SQUARES = {Verdict.SOUND: "🟩", Verdict.DOUBTFUL: "🟨", Verdict.MISTAKE: "🟥"}


@dataclass(frozen=True)
class Result:
    """The review is of the hand just played. The rest is of the first try, which stands."""

    review: Review
    first_try: Try
    board: Board | None
    """None for an extra deal."""
    standing: Standing | None
    bars: list[Bar]
    streaks: Streaks
    share: str
    may_see_best_line: bool
    next_step: NextStep
    next_deal_at: datetime | None
    """None unless this is the newest day's deal."""


def result_shown(play: Play, first_try: Try) -> Result:
    deal = play.deal
    board = Board(deal.id, tallies.result_counts(deal.id)) if deal.day else None
    yours = streaks(first_try.player_id)
    is_newest = deal.day is not None and deal.day >= days.today()
    review = Review(deal.tree, play.turn)
    counted = Review(deal.tree, deal.tree.at(first_try.line)) if play.is_practice else review
    return Result(
        review=review,
        first_try=first_try,
        board=board,
        standing=board.standing(first_try) if board else None,
        bars=histogram(deal.tree, board.counts, first_try.result) if board else [],
        streaks=yours,
        share=share_text(deal, first_try, counted),
        may_see_best_line=tries.may_see_best_line(first_try, deal),
        next_step=next_step(first_try.player_id, deal, yours),
        next_deal_at=days.begins_at(deal.day + days.ONE_DAY) if deal.day and is_newest else None,
    )


def share_text(deal: DailyDeal, first_try: Try, review: Review) -> str:
    """It has a square for each telling choice, and names no card. Its link is a challenge."""
    if deal.day is None:
        title = _("Crazy Eights extra deal #%(number)d")
    elif first_try.ranked:
        title = _("Crazy Eights Daily Deal #%(number)d")
    elif first_try.is_late:
        title = _("Crazy Eights Daily Deal #%(number)d (late)")
    else:
        title = _("Crazy Eights Daily Deal #%(number)d (uncounted)")
    if review.result == review.best:
        against_best = _("%(result)s, the best possible ⭐")
    else:
        against_best = _("%(result)s (best: out with %(best)d)")
    lines = [
        title % {"number": deal.number},
        against_best % {"result": in_words(review.result), "best": review.best},
        "".join(SQUARES[choice.verdict] for choice in review.telling),
        absolute(link_to(deal.key, first_try)),
    ]
    return "\n".join(filter(None, lines))
