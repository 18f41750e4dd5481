import pytest

from dailydeal.eights import DECK, Card, IllegalMove, Move, MoveKind, Suit
from dailydeal.felt.words.cards import card_name


@pytest.mark.parametrize("typed", ["TH", "th", " T h ", "10H", "10h"])
def test_a_card_reads_the_same_however_it_is_typed(typed):
    card = Card.parse(typed)
    assert (str(card), card.rank.face, card_name(card)) == ("TH", "10", "ten of hearts")


def test_card_values():
    values = {str(card.rank): card.value for card in DECK}
    assert [values[rank] for rank in "A23456789TJQK"] == [1, 2, 3, 4, 5, 6, 7, 50, 9] + [10] * 4


@pytest.mark.parametrize(
    ("typed", "notation", "kind"),
    [
        (" 8h : s ", "8H:S", MoveKind.PLAY),
        ("9d", "9D", MoveKind.PLAY),
        ("9d + 9c", "9D+9C", MoveKind.PLAY),
        ("10d+10s+10c+10h !", "TD+TC+TS+TH!", MoveKind.PLAY),
        ("8h:s!", "8H:S!", MoveKind.PLAY),
        ("DRAW", "draw", MoveKind.DRAW),
        ("Pass\n", "pass", MoveKind.PASS),
        (":c", ":C", MoveKind.NAME_SUIT),
    ],
)
def test_moves(typed, notation, kind):
    move = Move.parse(typed)
    assert (str(move), move.kind) == (notation, kind)
    assert Move.from_code(move.code) == move


def test_a_play_is_made_of_its_cards_its_suit_and_its_call():
    cards = (Card.parse("9D"), Card.parse("9C"))
    move = Move.of(cards, calls=True)
    assert move == Move.parse("9D+9C!")
    assert (move.cards, move.card, move.suit, move.calls) == (cards, cards[1], None, True)


def test_clubs_is_a_suit_like_any_other():
    assert Move.parse("8H:C").suit
    assert f"{Suit.CLUBS}" == "C"


@pytest.mark.parametrize("junk", ["", "8H:", "8H:X", "1H", "draw:S", "9D9D", "\0", None, 7])
def test_junk_is_not_a_move(junk):
    with pytest.raises(IllegalMove, match="not a move"):
        Move.parse(junk)


@pytest.mark.parametrize(
    "junk", ["!", "draw!", ":S!", "9D!!", "9D+", "+9D", "9D!+9C", "9D+9D+9D", "9D+" * 999 + "9C"]
)
def test_junk_is_not_a_set_or_a_call(junk):
    with pytest.raises(IllegalMove, match="not a move"):
        Move.parse(junk)


def test_stored_codes_keep_their_meaning():
    moves = ["AC", "KS", "8H:C", ":S", "draw", "pass"]
    assert [Move.parse(move).code for move in moves] == [1, 61, 104, 256, 320, 384]
