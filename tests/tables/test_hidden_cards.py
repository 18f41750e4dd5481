import re

import pytest

from tests.tables.helpers import start

pytestmark = pytest.mark.usefixtures("wait")  # A page also changes with the time.

SHOWN = {"hands": [["2C", "KH"], ["4C", "KS"], ["6C", "KD"]], "starter": "9C"}
OTHER_CARDS = [["3D", "JH"], ["5D", "JS"], ["7D", "JD"]]


def readable(visitor, address):
    pages = [
        visitor.get(address),
        visitor.get(address, htmx=True),
        visitor.get(f"{address}?seat=1&unless=0"),
        visitor.get(f"{address}chat/", htmx=True),
    ]
    return [re.sub(r'(csrfmiddlewaretoken" value=)"\w+"', r"\1", page.html) for page in pages]


@pytest.mark.parametrize("seat", [0, 1, 2, None])
@pytest.mark.parametrize("resigned", [False, True])
def test_changing_only_the_hidden_cards_changes_no_page(new_visitor, stack_deck, seat, resigned):
    stack_deck(SHOWN | {"stock": ["4H", "5H"]})
    address, players = start(new_visitor, 3)
    viewer = new_visitor() if seat is None else players[seat]
    if resigned:
        players[0].act("resign")
    before = readable(viewer, address)

    hands = [SHOWN["hands"][other] if other == seat else OTHER_CARDS[other] for other in range(3)]
    stack_deck(SHOWN | {"hands": hands, "stock": ["AS", "8S"]})

    assert readable(viewer, address) == before


def test_changing_your_own_cards_does(new_visitor, stack_deck):
    stack_deck(SHOWN | {"stock": []})
    address, [ana, _, _] = start(new_visitor, 3)
    before = readable(ana, address)

    stack_deck(SHOWN | {"hands": OTHER_CARDS, "stock": []})

    assert readable(ana, address) != before


def test_the_invitation_alone_shows_no_hand_but_offers_a_way_back(new_visitor):
    address, _ = start(new_visitor)

    page = new_visitor().get(address)

    assert page.values("[data-card]", "id") == ["pile"]
    assert "Already have a seat here?" in page.text()
