import pytest

from tests.daily.helpers import BEST, LOSS, WIN, open_and_play


@pytest.mark.parametrize(
    ("line", "result", "squares"),
    [
        (BEST, "Went out: 59 points, the best possible ⭐", "🟥🟩"),
        (WIN, "Went out: 42 points (best: out with 59)", "🟩🟩🟨🟨🟩"),
        (LOSS, "12 points left in hand (best: out with 59)", "🟩🟩🟥"),
    ],
)
def test_the_text_has_number_result_squares_and_link_and_no_card(
    visitor, today, line, result, squares
):
    assert open_and_play(visitor, line).one("#share").text().splitlines() == [
        "Crazy Eights Daily Deal #2",
        result,
        squares,
        "http://testserver/deal/2027-03-02/",
    ]
