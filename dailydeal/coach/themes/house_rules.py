"""Themes of free draw and action cards. "Two" and "queen" stand for the ranks in force."""

from dailydeal.coach.reasons import Finding, Reason, Theme
from dailydeal.coach.situation import Sequel, Situation
from dailydeal.eights.kernel.play import DEBT

from .comparing import abandons_suit

LOW_STOCK = 5  # cards
SHORT_HAND = 3


def play_on(now: Situation, better: Sequel, worse: Sequel) -> Finding | None:
    if not better.move.card or worse.move.card or now.view.owed:
        return None
    if better.wild and (now.view.players < 4 or not now.is_nearly_out(now.leader)):
        return None
    if now.makes_draw(better.plain):
        return None
    counts = (len(now.cards) - len(better.move.cards),)
    return Finding(Reason(Theme.PLAY_ON, (better.move.card,), counts=counts), 2)


def draw_instead(now: Situation, better: Sequel, worse: Sequel) -> Finding | None:
    if better.move.card or not worse.wild or now.view.stock_size <= LOW_STOCK:
        return None
    if now.sizes[now.leader] <= len(now.sizes):  # the more players, the sooner one goes out
        return None
    return Finding(Reason(Theme.DRAW_INSTEAD, (worse.wild,)), 10)


def play_the_two(now: Situation, better: Sequel, worse: Sequel) -> Finding | None:
    """Against a draw. With a long hand, an only two is as well kept to answer another."""
    if not better.single or not now.makes_draw(better.single):
        return None
    if worse.move.card or now.view.owed or now.view.stock_size < DEBT or now.view.players < 4:
        return None
    has_another = any(now.makes_draw(card) for card in better.kept)
    if len(now.cards) > SHORT_HAND and now.unseen_of_rank[better.single.rank] and not has_another:
        return None
    return Finding(Reason(Theme.PLAY_THE_TWO, (better.single,), seats=now.others()[:1]), 8)


def pass_the_debt(now: Situation, better: Sequel, worse: Sequel) -> Finding | None:
    if not (now.view.owed and better.plain) or worse.plain or now.view.players == 2:
        return None
    seats, counts = now.others()[:1], (now.view.owed + DEBT * len(better.move.cards),)
    return Finding(Reason(Theme.PASS_THE_DEBT, (better.plain,), seats=seats, counts=counts), 15)


def skip_the_leader(now: Situation, better: Sequel, worse: Sequel) -> Finding | None:
    if not (better.single and worse.single) or better.single.rank is not now.ranks.skip:
        return None
    seat = now.others()[0]
    if worse.order[:1] != (seat,) or now.sizes[seat] > 1:
        return None
    if abandons_suit(better, worse):
        return None
    return Finding(Reason(Theme.SKIP_THE_LEADER, (better.single,), seats=(seat,)), 8)


def keep_a_two(now: Situation, better: Sequel, worse: Sequel) -> Finding | None:
    if not (better.single and worse.single) or now.sizes[now.others()[0]] == 1:
        return None
    if not now.makes_draw(worse.single):
        return None
    if now.view.players == 2 or any(now.makes_draw(card) for card in worse.kept):
        return None
    if better.cover < worse.cover:
        return None
    return Finding(Reason(Theme.KEEP_A_TWO, (worse.single,)), 6)


TESTS = (
    play_on,
    draw_instead,
    play_the_two,
    pass_the_debt,
    skip_the_leader,
    keep_a_two,
)
