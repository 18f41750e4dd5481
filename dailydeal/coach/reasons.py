"""Why one move is better than another, as data. `felt.words.reasons` puts it into words."""

from dataclasses import dataclass
from enum import StrEnum

from dailydeal.eights import Card, Seat, Suit


class Theme(StrEnum):
    """The values are stored, so they never change."""

    SAVE_THE_EIGHT = "save-the-eight"
    SPEND_THE_EIGHT = "spend-the-eight"
    LAST_CARD = "last-card"
    WAY_OUT = "way-out"
    LONG_SUIT = "long-suit"
    SPARE_RANK = "spare-rank"
    SHED_POINTS = "shed-points"
    COUNT_THE_SUIT = "count-the-suit"
    COUNT_THE_RANK = "count-the-rank"
    COUNT_THE_OUTS = "count-the-outs"
    KEEP_THE_LEAD = "keep-the-lead"
    READ_THE_DRAW = "read-the-draw"
    READ_THE_EIGHT = "read-the-eight"
    READ_THE_PLAY = "read-the-play"
    READ_THE_NAMED_SUIT = "read-the-named-suit"
    STOP_THE_LEADER = "stop-the-leader"
    MOST_MATCHES = "most-matches"
    FEWEST_MATCHES = "fewest-matches"
    KEEP_AN_ANSWER = "keep-an-answer"
    # These need house rules, so the daily deal never has them.
    PLAY_ON = "play-on"
    DRAW_INSTEAD = "draw-instead"
    PLAY_THE_TWO = "play-the-two"
    PASS_THE_DEBT = "pass-the-debt"
    SKIP_THE_LEADER = "skip-the-leader"
    KEEP_A_TWO = "keep-a-two"
    PLAY_THE_SET = "play-the-set"
    KEEP_THE_SET = "keep-the-set"
    BUILD_A_BRIDGE = "build-a-bridge"
    CALL_LAST_CARD = "call-last-card"
    GO_OUT = "go-out"

    @property
    def is_inference(self) -> bool:
        """Whether it rests on what the others did, and not only on the cards in sight."""
        return self in _INFERENCES

    @property
    def is_fine_point(self) -> bool:
        """Whether it takes so much working out that any plainer reason comes first."""
        return self in _FINE_POINTS


_FINE_POINTS = {
    Theme.MOST_MATCHES,
    Theme.FEWEST_MATCHES,
    Theme.KEEP_AN_ANSWER,
}
_INFERENCES = {
    Theme.READ_THE_DRAW,
    Theme.READ_THE_EIGHT,
    Theme.READ_THE_PLAY,
    Theme.READ_THE_NAMED_SUIT,
    Theme.STOP_THE_LEADER,
}


@dataclass(frozen=True, slots=True)
class Reason:
    """Where a field has one entry for each move, the better move's comes first."""

    theme: Theme
    cards: tuple[Card, ...] = ()
    suits: tuple[Suit, ...] = ()
    seats: tuple[Seat, ...] = ()
    counts: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    reason: Reason
    weight: float  # about how many points such a difference is worth, by the judge
