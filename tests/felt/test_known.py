"""What you could know: all of it is true, and none of it is secret."""

import random
from collections import Counter

import pytest

from dailydeal.eights import DECK, PRESETS, Card, Hand, Rules
from dailydeal.felt.known import Whereabouts, known

EVERYTHING = Rules(action_cards=True, last_two_counts=True, reshuffle=True, draw_limit=1)
RULE_SETS = PRESETS | {"everything": EVERYTHING}
every_table = pytest.mark.parametrize(
    ("rules", "players"), [(name, players) for name in RULE_SETS for players in (2, 4, 7)]
)


def positions(rules, players):
    for seed in range(3):
        hand, choose = Hand.deal(RULE_SETS[rules], players, 0, seed), random.Random(seed).choice
        while not hand.outcome and hand.move_count < 150:
            hand = hand.after(choose(hand.legal_moves()))
            yield hand


def known_to(hand, seat):
    view = hand.view(seat)
    return known(view, view.history)


def cards_that_are(whereabouts, facts):
    return Counter(
        Card(count.suit, rank)
        for count in facts.suits
        for deck in count.decks
        for rank, where in deck.items()
        if where is whereabouts
    )


@every_table
def test_the_unseen_cards_are_the_stock_and_the_other_hands(rules, players):
    for hand in positions(rules, players):
        facts = known_to(hand, 0)
        hidden = [*hand.stock, *(card for seat in range(1, players) for card in hand.cards(seat))]
        assert cards_that_are(Whereabouts.UNSEEN, facts) == Counter(hidden)
        assert cards_that_are(Whereabouts.YOURS, facts) == Counter(hand.cards(0))
        assert sum(count.unseen for count in facts.suits) == len(hidden)


@every_table
def test_a_miss_that_is_said_to_show_something_does(rules, players):
    for hand in positions(rules, players):
        for seat, missed in known_to(hand, None).misses.items():
            for suit, miss in missed.items():
                telling = miss.passed or not hand.rules.free_draw
                if telling and not miss.dated and seat != hand.turn:
                    assert suit not in {card.suit for card in hand.cards(seat)}


@every_table
def test_updates_add_up_to_the_whole(rules, players):
    suits, misses, wilds = {}, {}, {}
    for hand in positions(rules, players):
        view, whole = hand.view(0), known_to(hand, 0)
        update = known(view, view.history, hand.move_count - 1) if hand.move_count > 1 else whole
        suits |= {count.suit: count for count in update.suits}
        misses |= update.misses
        wilds |= update.wilds
        assert (list(suits.values()), misses, wilds) == whole


@pytest.mark.parametrize("viewer", [0, "none"])
@pytest.mark.parametrize("rules", PRESETS)
def test_changing_hidden_cards_changes_nothing(show, rules, viewer):
    """Two cards that never came to light trade places, wherever that leaves every move legal."""
    rng, compared = random.Random(rules), 0

    def dealt(cards):
        return [cards[:5], cards[5:10], cards[10:15]], cards[15], cards[16:]

    def played(cards):
        return Hand.from_cards(PRESETS[rules], *dealt(cards), dealer=2)

    def sheet(cards, moves):
        hands, starter, stock = dealt(list(map(str, cards)))
        position = "/".join(map(" ".join, hands)), starter, " ".join(stock)
        options = {"rules": rules, "viewer": viewer, "people": 1}
        return show(*position, moves=" ".join(map(str, moves)), **options).one("#table-known").html

    while compared < 6:
        cards = rng.sample(DECK, len(DECK))
        hand = played(cards)
        while not hand.outcome and hand.move_count < 16:
            hand = hand.after(rng.choice(hand.legal_moves()))
        if hand.outcome:
            continue
        held, undrawn = cards.index(rng.choice(hand.cards(1))), cards.index(hand.stock[-1])
        swapped = cards.copy()
        swapped[held], swapped[undrawn] = cards[undrawn], cards[held]
        try:
            played(swapped).after_all(hand.moves)
        except ValueError:
            continue
        assert sheet(swapped, hand.moves) == sheet(cards, hand.moves)
        compared += 1


def misses_of(page, seat):
    return [" ".join(miss.text().split()) for miss in page.all(f"#known-{seat} .felt-miss")]


def test_it_lists_the_cards_gone_by_suit(show):
    page = show("9D 2D KS/4D 3C", moves="9D 4D", people=1)
    assert page.text("#known-D .visually-hidden") == "Gone: four and nine."
    assert "10 unseen" in page.text("#known-D")
    assert [tile.text() for tile in page.all("#known-D [data-is=yours]")] == ["2"]
    assert page.text("#known-H .visually-hidden") == "None has gone."


def test_it_says_who_drew_or_passed_on_what_and_which_of_that_is_old(show):
    page = show("9D 4H KS/2S 3S", stock="5S 4D", moves="9D draw draw 4D 4H pass", people=1)
    assert misses_of(page, 1) == ["Passed on hearts", "Drew on diamonds"]
    page = show("9D 4H KS/2S 3S", stock="4D 6S", moves="9D draw 4D 4H draw", people=1)
    assert misses_of(page, 1) == ["Drew on hearts", "Drew on diamonds earlier"]


def test_it_says_who_played_a_wild_card_on_what_and_the_suit_that_they_named(show):
    position = {"stock": "6C", "people": 1}
    page = show("9D 4H KS/8S 3S", moves="9D 8S:H", **position)
    assert misses_of(page, 1) == ["Played an eight on diamonds and named hearts"]
    assert not page.has("#known-1[hidden]")
    page = show("9D 4H KS/8S 3S", moves="9D 8S:H 4H draw", **position)
    assert misses_of(page, 1) == [
        "Drew on hearts",
        "Played an eight on diamonds earlier, and named hearts",
    ]


@pytest.mark.parametrize(
    ("language", "you", "labels"),
    [
        ("es", "Tú", ["Robo en picas", "Antes: un ocho sobre tréboles, pidiendo picas"]),
        ("fr", "Toi", ["Pioche sur pique", "Plus tôt, joker sur trèfle (un huit), pique demandé"]),
        ("de", "Du", ["Bei Pik gezogen", "Früher eine Acht auf Kreuz gelegt und Pik gewünscht"]),
    ],
)
def test_your_own_moves_are_not_told_in_the_third_person(show, visitor, language, you, labels):
    visitor.http.headers["Accept-Language"] = language
    page = show("8C 4H KH/2S 3S", stock="6C", moves="8C:S 2S draw", people=1)
    assert (page.text("#known-0 b"), misses_of(page, 0)) == (you, labels)


def test_a_drawn_card_that_is_played_at_once_dates_nothing(show):
    page = show("9D 4H KS/2S 3S", stock="4D 6H", moves="9D draw 4D 4H draw 6H", people=1)
    assert misses_of(page, 1) == ["Drew on hearts", "Drew on diamonds"]


def test_a_debt_says_nothing_of_a_suit(show):
    page = show("2C KS/3C 4C", stock="5S 6S", rules="action", moves="2C draw", people=1)
    assert misses_of(page, 1) == []


@pytest.mark.parametrize("rules", PRESETS)
def test_it_warns_where_a_draw_proves_nothing(show, rules):
    warns = "only a pass shows" in show(rules=rules).text("#table-known")
    assert warns == PRESETS[rules].free_draw
