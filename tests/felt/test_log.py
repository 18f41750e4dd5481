import pytest

RUN_OF_DRAWS = {"hands": "9D 2H/2C 3C", "stock": "KS QS 4D", "moves": "9D draw draw draw 4D"}


def log(page):
    return [line.text() for line in page.all("#log .felt-sentence")]


def test_it_says_who_drew_on_which_suit(show):
    assert log(show(**RUN_OF_DRAWS)) == [
        "You played the nine of diamonds.",
        "Ivy drew 3 cards on diamonds.",
        "Ivy played the four of diamonds.",
    ]


def test_only_the_drawer_reads_what_was_drawn(show):
    assert log(show(**RUN_OF_DRAWS, viewer=1, people=1))[1:3] == [
        "You drew the king of spades.",
        "You drew the queen of spades.",
    ]


def test_each_seat_shows_its_last_turn(show):
    assert show(**RUN_OF_DRAWS).text("#seat-1 .felt-chips") == "Drew 34"


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("QC", ["Ivy missed a turn."]),
        ("AC", ["You reversed the order of play."]),
        ("8S:H", ["You played the eight of spades and named hearts."]),
        (
            "2C draw",
            ["You played the two of clubs, so 2 cards are owed.", "Ivy had to take 2 cards."],
        ),
    ],
)
def test_it_explains_what_a_card_did(show, moves, ending):
    page = show("QC AC 2C 8S/3D/4D", stock="5S 6S", rules="action", moves=moves, people=1)
    assert log(page)[-len(ending) :] == ending


def test_it_notes_a_reshuffle(show):
    page = show("9D 2H/2S 3S", rules="countdown", moves="9D draw", people=1)
    assert log(page)[1] == "Ivy shuffled the pile into a new stock."


def test_the_script_is_sent_only_what_it_has_not_seen(show, visitor):
    visitor.http.headers["Table-Seen"] = "1 4"
    assert log(show(**RUN_OF_DRAWS)) == ["Ivy played the four of diamonds."]


@pytest.mark.parametrize("seen", ["other 4", "1 99", "1 -1", "1 x", "1 " + "9" * 5000, "4"])
def test_a_script_that_has_lost_its_place_is_sent_everything(show, visitor, seen):
    visitor.http.headers["Table-Seen"] = seen
    assert len(log(show(**RUN_OF_DRAWS))) == 3
