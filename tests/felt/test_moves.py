"""How a posted move is answered."""

import pytest

POSITION = "9D 8H 2H/2D 3D"
BUTTON = "button[value='9D']"


def test_a_plain_move_is_redirected_to_the_table(show, visitor):
    show(POSITION)
    page = visitor.move("9D")
    assert [response.status_code for response in page.response.history] == [303]
    assert page.hand == ["2H", "8H"]


def test_htmx_gets_the_fragment_with_its_next_form(show, visitor):
    show(POSITION)
    page = visitor.move("9D", htmx=True)
    assert page.html.lstrip().startswith('<div id="table"')
    assert visitor.move("8H:H", htmx=True).hand == ["2H"]


def test_stray_case_and_spaces_make_the_same_move(show, visitor):
    show(POSITION)
    assert visitor.submit(BUTTON, move=" 9d ").hand == ["2H", "8H"]


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"move": "2H"}, "doesn’t fit"),
        ({"move": "8H"}, "Name a suit"),
        ({"move": "8H:X"}, "not a move"),
        ({"move": ""}, "not a move"),
        ({"move": "9D\x00"}, "not a move"),
        ({"move": "9" * 5000}, "not a move"),
        ({"step": "7"}, "already moved on"),
    ],
)
def test_a_refused_move_gets_the_same_table_and_a_reason(show, visitor, fields, reason, htmx):
    before = show(POSITION)
    after = visitor.submit(BUTTON, htmx=htmx, **fields)
    assert (after.status, after.hand, after.moves) == (200, before.hand, before.moves)
    assert reason in after.text("#remark")
