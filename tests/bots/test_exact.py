"""The exact solver, against a plain minimax that has rules of its own."""

from random import Random

import pytest

from dailydeal.bots.exact import TooDeep, best_line, solve
from dailydeal.eights import DECK, PRESETS, Hand, Rank, Rules
from testkit import plain_minimax as plain


def ending(mine, theirs, top, preset="classic"):
    return Hand.from_cards(PRESETS[preset], [mine.split(), theirs.split()], top, [], dealer=1)


@pytest.mark.parametrize("preset", ["classic", "action"])
def test_every_move_has_the_fate_that_plain_minimax_gives_it(preset):
    chance, seen = Random(preset), set()
    for _ in range(400):
        top = chance.choice([card for card in DECK if card.rank is not Rank.EIGHT])
        cards = chance.sample([card for card in DECK if card != top], 8)
        hands = [cards[: chance.randint(1, 4)], cards[4 : 4 + chance.randint(1, 4)]]
        hand = Hand.from_cards(PRESETS[preset], hands, top, [], dealer=1)
        at = plain.Ending.at_start_of(hand)
        while fates := solve(hand):
            ours = {
                str(move): ((fate.worth > 0) - (fate.worth < 0), fate.moves or 0)
                for move, fate in fates.items()
            }
            assert ours == {move: plain.outlook(at, move) for move in plain.moves(at)}
            seen |= {who for who, _ in ours.values()}
            move = chance.choice(list(fates))
            hand, (at, _) = hand.after(move), plain.after(at, str(move))
    assert seen == {-1, 0, 1}


def test_the_winner_hurries_and_the_loser_holds_out():
    hand = ending("6D QD AH 4H", "3C JD QH 2S 4S", top="9D")
    assert " ".join(map(str, best_line(hand))) == "6D JD QD QH AH pass 4H"


def test_a_blocked_hand_is_not_a_way_out():
    [fate] = solve(ending("2C", "KD", top="5H")).values()
    assert (fate.worth, fate.goes_out, fate.moves) == (0, False, None)


def test_a_position_with_too_many_ways_to_play_is_refused():
    with pytest.raises(TooDeep):
        solve(ending("8C 8D 2C 3C 4C 5C 6C 7C", "8H 8S 9C TC JC QC KC", top="AC"))


def test_a_hand_with_cards_to_draw_is_refused():
    with pytest.raises(ValueError, match="nothing left to draw"):
        solve(Hand.deal(Rules(), players=2, dealer=0, seed=1))


def test_a_hand_with_sets_is_refused():
    with pytest.raises(ValueError, match="no sets"):
        solve(Hand.from_cards(Rules(sets=True), [["5C", "5D"], ["3C"]], "9C", [], dealer=1))
