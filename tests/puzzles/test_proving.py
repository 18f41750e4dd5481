"""What a found puzzle promises, checked by a plain minimax that has rules of its own."""

import pytest

from dailydeal.coach import Tactic
from dailydeal.eights import Rank
from dailydeal.felt.words import tactics as words
from dailydeal.puzzles.proving import Position, defence, find, refute, solution, wins
from testkit import plain_minimax as plain


@pytest.fixture(scope="module")
def puzzles():
    return find(seed=1, count=12) + find(seed=2, count=150, depths=[1, 2, 3, 4])


def turns(hand, at):
    """The player's turns on every winning line, with the only-moves made before each."""
    waiting = [(hand, at, 0)]
    while waiting:
        hand, at, made = waiting.pop()
        if hand.outcome or hand.turn == 0:
            yield hand, at, made
        if hand.outcome:
            continue
        moves = plain.winning(at) if hand.turn == 0 else {str(defence(hand))}
        made += hand.turn == 0 and len(moves) == 1 < len(plain.moves(at))
        waiting += [(hand.after(move), plain.after(at, move)[0], made) for move in moves]


def walk(puzzle):
    hand = puzzle.position.hand()
    return list(turns(hand, plain.Ending.at_start_of(hand)))


def test_every_winning_line_goes_out_and_needs_at_least_the_stated_only_moves(puzzles):
    assert {puzzle.depth for puzzle in puzzles} == {1, 2, 3, 4, 5, 6}
    assert {puzzle.position.preset for puzzle in puzzles} == {"classic", "action"}
    for puzzle in puzzles:
        ends = [(hand, made) for hand, _, made in walk(puzzle) if hand.outcome]
        assert all(hand.cards(0) == () for hand, _ in ends)
        assert min(made for _, made in ends) == puzzle.depth


def test_the_first_move_is_an_only_move_and_later_any_winning_move_is_accepted(puzzles):
    for puzzle in puzzles:
        (first, at, _), *later = walk(puzzle)
        assert len(plain.winning(at)) == 1 < len(first.legal_moves())
        for hand, at, _ in later:
            accepted = {str(move) for move in hand.legal_moves() if wins(hand, move)}
            assert hand.outcome or accepted == plain.winning(at)


def test_the_opponent_resists_for_as_long_as_it_can(puzzles):
    for puzzle in puzzles:
        hand = puzzle.position.hand()
        at = plain.Ending.at_start_of(hand)
        [move] = plain.winning(at)
        assert len(solution(hand)) == plain.outlook(at, move)[1]


def test_a_seed_finds_the_same_puzzles_and_their_text_gives_them_back(puzzles):
    assert find(seed=1, count=4) == puzzles[:4]
    assert all(Position.parse(str(p.position)) == p.position for p in puzzles)


def test_stored_text_keeps_its_meaning():
    hand = Position.parse("action/5C/2C 9D/4H KS").hand()
    assert [" ".join(map(str, hand.cards(seat))) for seat in (0, 1)] == ["2C 9D", "4H KS"]
    assert (str(hand.top), hand.turn, hand.stock_size) == ("5C", 0, 0)
    assert hand.rules.action_cards


def played_out(hand, moves):
    """Each later turn of a line: who, what they could play, what they did, and the hand then."""
    hand = hand.after(moves[0])
    for move in moves[1:]:
        yield hand.turn, {m.card for m in hand.legal_moves() if m.card}, move.card, hand
        hand = hand.after(move)


def is_true(flaw, wrong, bad, good):
    """Whether what the sentence says happens after the wrong move, and not after the right one."""
    ours, theirs = ([turn for turn in bad if turn[0] == seat] for seat in (0, 1))
    stuck = next((hand for _, could, _, hand in ours if not could), None)
    card, *others = flaw.cards or [None]
    match flaw.tactic:
        case Tactic.BLOCK_THE_LAST_CARD:
            return bad[0][3].cards(1) == (card,) == (bad[0][2],)
        case Tactic.KEEP_THE_LEAD:
            return bad[0][::2] == (1, card) and good[0][:2] == (1, set())
        case Tactic.PLAY_AGAIN:
            steals = good[0][3].top.rank in (Rank.TWO, Rank.QUEEN) or good[0][3].owed
            return (
                bad[0][::2] == (1, card) and good[0][:2] in [(1, set()), (0, good[0][1])] and steals
            )
        case Tactic.SAVE_THE_EIGHT | Tactic.WAY_OUT:
            fits = wrong.card.suit is stuck.suit or wrong.card.rank in stuck.fitting_ranks
            return stuck.top == card and others == [wrong.card] and fits
        case Tactic.FORCE_OUT_THE_EIGHT:
            forced = {could.rank for could in good[0][1]} == {Rank.EIGHT}
            return bad[0][2] == card and card.rank is not Rank.EIGHT and forced
        case Tactic.LAST_CHANCE:
            return card in ours[-1][3].cards(0) and all(card not in turn[1] for turn in ours)
        case Tactic.BRIDGE:
            [suit] = [hand.suit for _, _, played, hand in good if played == card]
            return card == wrong.card and flaw.suits == (suit, card.suit) and suit is not card.suit
        case Tactic.SEE_THE_REPLY:
            return stuck.top == card and flaw.suits == ((stuck.suit,) if stuck.named else ())
        case Tactic.SET_A_TRAP:
            return all(turn[2] for turn in theirs) and (1, set()) in [turn[:2] for turn in good]
        case None:
            return flaw.is_blocked == (bad[-1][2] is None)


def test_every_wrong_move_is_punished_for_a_true_reason(puzzles):
    seen = set()
    for hand, at, _ in (turn for puzzle in puzzles for turn in walk(puzzle)):
        for wrong in [move for move in hand.legal_moves() if str(move) not in plain.winning(at)]:
            refutation = refute(hand, wrong)
            end = hand.after_all([wrong, *refutation.line])
            assert end.outcome
            assert end.cards(0)
            bad = list(played_out(hand, [wrong, *refutation.line]))
            good = list(played_out(hand, solution(hand)))
            assert is_true(refutation.reason, wrong, bad, good), (hand, wrong, refutation)
            assert refutation.reason.tactic or hand.move_count, "a first error always has a tactic"
            assert words.say(refutation.reason, "Ivy").endswith(".")
            seen.add(refutation.reason.tactic)
    assert seen >= set(Tactic)


def test_each_theme_has_words_of_its_own():
    assert len({words.label(t) for t in Tactic}) == len(Tactic)
    assert len({words.description(t) for t in Tactic}) == len(Tactic)


def test_stored_keys_still_name_their_themes():
    keys = """block-the-last-card keep-the-lead play-again save-the-eight way-out
        force-out-the-eight last-chance bridge see-the-reply set-a-trap"""
    assert set(keys.split()) <= set(Tactic)
