import pytest

from dailydeal.eights import Move
from dailydeal.felt.words.choices import compared, move_name


@pytest.mark.parametrize(
    ("better", "worse", "sentence"),
    [
        ("9C", "draw", "You drew, but it was better to play the nine of clubs."),
        ("pass", "2C", "You played the two of clubs, but it was better to pass."),
        (":H", ":S", "You named spades, but it was better to name hearts."),
        ("9C!", "9C", "You forgot to call “Last card”."),
        ("9C", "9C!", "Here it was better not to call “Last card”."),
        ("9C+9D!", "9D+9C", "You forgot to call “Last card”."),
        ("9C+9D", "9D+9C", "You ended the set on clubs, but it was better to end on diamonds."),
        (
            "9C+9D",
            "9C",
            "You played the nine of clubs, but it was better to play the nine of clubs, "
            "then nine of diamonds.",
        ),
    ],
)
def test_an_error_of_any_kind_is_put_in_a_whole_sentence(better, worse, sentence):
    better, worse = Move.parse(better), Move.parse(worse)
    assert compared(better, worse, played=worse) == sentence
    assert "right" in compared(better, worse, played=better)


def test_different_options_have_different_names():
    moves = ["draw", "pass", ":H", "8C:H", "8C:H!", "9C", "9C!", "9C+9D", "9D+9C"]
    assert len({move_name(Move.parse(move)) for move in moves}) == len(moves)
