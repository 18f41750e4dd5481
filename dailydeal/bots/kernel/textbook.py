"""Easy and Normal: rules of thumb that read only the mover's cards and what is public."""

from dailydeal.eights.kernel.bits import (
    CALL,
    DRAW,
    NO_CARD,
    NO_SUIT,
    ONE_SUIT,
    PASS,
    SUITS,
    card_played,
    count,
    first_played,
    highest,
    lowest,
    naming,
    rank_mask,
    set_move,
    suit_mask,
    suit_of,
    without_card,
)
from dailydeal.eights.kernel.chance import Generator, below
from dailydeal.eights.kernel.dealing import seat_after
from dailydeal.eights.kernel.jit import inline, routine
from dailydeal.eights.kernel.legal import may_draw, names_a_suit, playable, wilds, with_call
from dailydeal.eights.kernel.sets import held_of_rank
from dailydeal.eights.kernel.state import COUNTDOWN_SCORING, HandState

NEARLY_OUT = 2  # cards
OVERLOOKS = 3  # Easy plays a lone card in place of one set in this many
FORGETS = 4  # and forgets one call in this many


@inline
def attacks(hand: HandState, next_size: int) -> int:
    """The cards to aim at the next player, if any."""
    if hand.rules.action_cards and next_size <= NEARLY_OUT:
        return rank_mask(hand.rules.draw_rank) | rank_mask(hand.rules.skip_rank)
    return 0


@inline
def _from_longest_suit(among: int, held: int, twice: int) -> int:
    """The highest of `among` in whichever of their suits is held longest."""
    best = 0
    for suit in range(SUITS):
        # One number ranks the suits, by length, then top rank, then suit: a branch costs more.
        ranks, cards = among >> 16 * suit & ONE_SUIT, suit_mask(suit)
        length = min(ranks, 1) * (count(held & cards) + count(twice & cards))
        best = max(best, (length << 10) + (highest(ranks) << 6) + 16 * suit)
    return best & 48 | best >> 6 & 15


@inline
def _normal_play(held: int, twice: int, fit: int, wild: int, aimed: int) -> int:
    """Normal's play from the cards that `fit`."""
    plain = fit & ~wild
    if plain:
        return _from_longest_suit(plain & aimed or plain, held & ~wild, twice & ~wild)
    if held & (held - 1) or twice:
        return naming(lowest(fit), _longest_suit(held & ~wild, twice & ~wild))
    return lowest(fit)


@inline
def passed_over(card: int, fitting: int, wild: int, aimed: int) -> int:
    """The cards that Normal would have played sooner than `card` or none, whatever else it held."""
    if card == NO_CARD:
        return fitting
    plain = fitting & ~wild
    if wild >> card & 1:
        return plain
    higher = plain & suit_mask(suit_of(card)) & -(2 << card)
    return higher & aimed if aimed >> card & 1 else higher | plain & aimed


@inline
def _longest_suit(held: int, twice: int) -> int:
    return suit_of(_from_longest_suit(held, held, twice))


@inline
def _whole_set(hand: HandState, card: int) -> int:
    """`card` and all others of its rank, to end on the suit that is then held longest."""
    once, twice = held_of_rank(hand, card)
    others, _ = without_card(once, twice, card)
    if not others:
        return card
    if others & playable(hand) == others:
        return set_move(lowest(others), card, once, twice)
    kept = ~(once | wilds(hand))
    last = _from_longest_suit(
        others, hand.held[hand.turn] & kept, hand.held_twice[hand.turn] & kept
    )
    return set_move(card, last, once, twice)


@inline
def whole_move(hand: HandState, move: int) -> int:
    """The play of one card, with the rest of its set and the call, where the rules have them."""
    if hand.rules.sets and not wilds(hand) >> card_played(move) & 1:
        move = _whole_set(hand, move)
    return with_call(hand, move)


@inline
def card_picked(move: int, fitting: int) -> int:
    """The card that `whole_move` started from: a set's last if that fits, or else its first."""
    return card_played(move) if fitting >> card_played(move) & 1 else first_played(move)


@inline
def _draw_or_pass(hand: HandState) -> int:
    return DRAW if may_draw(hand) else PASS


@inline
def normal(hand: HandState) -> int:
    held, twice, wild = hand.held[hand.turn], hand.held_twice[hand.turn], wilds(hand)
    if hand.suit == NO_SUIT:
        return naming(NO_CARD, _longest_suit(held & ~wild, twice & ~wild))
    fit = playable(hand)
    if not fit:
        return _draw_or_pass(hand)
    aimed = attacks(hand, hand.size[seat_after(hand, hand.turn)])
    return whole_move(hand, _normal_play(held, twice, fit, wild, aimed))


@routine
def _any_of(cards: int, rng: Generator) -> int:
    for _ in range(below(rng, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@inline
def _loose_play(hand: HandState, rng: Generator) -> int:
    fit, wild = playable(hand), wilds(hand)
    is_countdown = hand.rules.scoring == COUNTDOWN_SCORING
    if is_countdown:
        fit = fit & ~wild or fit
    aimed = attacks(hand, hand.size[seat_after(hand, hand.turn)])
    card = _any_of(fit & aimed & ~wild or fit, rng)
    if not names_a_suit(hand, card):
        return card
    if is_countdown:
        # Keeping wild cards is most of the skill, so here Easy needs another weakness.
        return naming(card, suit_of(card))
    held = hand.held[hand.turn]
    return naming(card, suit_of(_any_of(held & ~wild or held, rng)))


@routine
def easy(hand: HandState, rng: Generator) -> int:
    if hand.suit == NO_SUIT or not playable(hand):
        return normal(hand)
    move = _loose_play(hand, rng)
    overlooks = hand.rules.sets and below(rng, OVERLOOKS) == 0
    move = with_call(hand, move) if overlooks else whole_move(hand, move)
    return move ^ CALL if move & CALL and below(rng, FORGETS) == 0 else move
