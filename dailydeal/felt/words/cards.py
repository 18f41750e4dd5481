"""What suits, ranks and cards are called. Each is a whole phrase, for languages that inflect."""

from collections.abc import Sequence

from dailydeal.eights import Card, Rank, Suit

from .lists import listed
from .translation import gettext as _
from .translation import gettext_noop

_SUITS = (
    gettext_noop("clubs"),
    gettext_noop("diamonds"),
    gettext_noop("hearts"),
    gettext_noop("spades"),
)
_ANY_OF_SUIT = (
    gettext_noop("a club"),
    gettext_noop("a diamond"),
    gettext_noop("a heart"),
    gettext_noop("a spade"),
)
# By rank: its name, any one card of it, and several.
_RANKS = {
    Rank.ACE: (gettext_noop("ace"), gettext_noop("an ace"), gettext_noop("aces")),
    Rank.TWO: (gettext_noop("two"), gettext_noop("a two"), gettext_noop("twos")),
    Rank.THREE: (gettext_noop("three"), gettext_noop("a three"), gettext_noop("threes")),
    Rank.FOUR: (gettext_noop("four"), gettext_noop("a four"), gettext_noop("fours")),
    Rank.FIVE: (gettext_noop("five"), gettext_noop("a five"), gettext_noop("fives")),
    Rank.SIX: (gettext_noop("six"), gettext_noop("a six"), gettext_noop("sixes")),
    Rank.SEVEN: (gettext_noop("seven"), gettext_noop("a seven"), gettext_noop("sevens")),
    Rank.EIGHT: (gettext_noop("eight"), gettext_noop("an eight"), gettext_noop("eights")),
    Rank.NINE: (gettext_noop("nine"), gettext_noop("a nine"), gettext_noop("nines")),
    Rank.TEN: (gettext_noop("ten"), gettext_noop("a ten"), gettext_noop("tens")),
    Rank.JACK: (gettext_noop("jack"), gettext_noop("a jack"), gettext_noop("jacks")),
    Rank.QUEEN: (gettext_noop("queen"), gettext_noop("a queen"), gettext_noop("queens")),
    Rank.KING: (gettext_noop("king"), gettext_noop("a king"), gettext_noop("kings")),
}
# A language whose article varies with the rank puts it here, and leaves it out of its sentences.
_CARDS = {
    Rank.ACE: gettext_noop("ace of %(suit)s"),
    Rank.TWO: gettext_noop("two of %(suit)s"),
    Rank.THREE: gettext_noop("three of %(suit)s"),
    Rank.FOUR: gettext_noop("four of %(suit)s"),
    Rank.FIVE: gettext_noop("five of %(suit)s"),
    Rank.SIX: gettext_noop("six of %(suit)s"),
    Rank.SEVEN: gettext_noop("seven of %(suit)s"),
    Rank.EIGHT: gettext_noop("eight of %(suit)s"),
    Rank.NINE: gettext_noop("nine of %(suit)s"),
    Rank.TEN: gettext_noop("ten of %(suit)s"),
    Rank.JACK: gettext_noop("jack of %(suit)s"),
    Rank.QUEEN: gettext_noop("queen of %(suit)s"),
    Rank.KING: gettext_noop("king of %(suit)s"),
}


def suit_name(suit: Suit) -> str:
    """Such as "hearts"."""
    return _(_SUITS[suit])


def any_of_suit(suit: Suit) -> str:
    """Such as "a heart"."""
    return _(_ANY_OF_SUIT[suit])


def rank_name(rank: Rank) -> str:
    """Such as "nine"."""
    return _(_RANKS[rank][0])


def any_of_rank(rank: Rank) -> str:
    """Such as "a nine"."""
    return _(_RANKS[rank][1])


def rank_plural(rank: Rank) -> str:
    """Such as "nines"."""
    return _(_RANKS[rank][2])


def card_name(card: Card) -> str:
    """Such as "nine of hearts"."""
    return _(_CARDS[card.rank]) % {"suit": suit_name(card.suit)}


def cards_named(cards: Sequence[Card]) -> str:
    """Such as "the nine of clubs and the nine of hearts"."""
    return listed([_("the %(card)s") % {"card": card_name(card)} for card in cards])
