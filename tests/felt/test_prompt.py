"""What the table says about the turn and the rules in force."""

import pytest


@pytest.mark.parametrize(
    ("hands", "options", "prompt"),
    [
        ("9D 2H/2C", {}, "Play a club, a nine or an eight."),
        ("9D 2H/2C", {"rules": "free-draw", "stock": "3S"}, "an eight, or draw."),
        ("3D 2H/2C", {"stock": "3S"}, "Nothing fits. Draw a card."),
        ("3D 2H/2C", {}, "Nothing fits, and you can’t draw."),
        ("3D 2H/8S 4C", {"dealer": 0, "moves": "8S:H"}, "Play a heart or an eight."),
        ("9D 2H/2C", {"rules": "countdown", "counts": "1 8"}, "Play a club, a nine or an ace."),
    ],
)
def test_the_prompt_says_what_you_can_do(show, hands, options, prompt):
    assert show(hands, **options).text("#prompt").endswith(prompt)


def test_cards_owed_show_on_the_draw_button(show):
    page = show("2C 2S 5H/2D 4C", stock="3S 4S 5S 6S", rules="action", moves="2C 2D")
    assert page.text("[value=draw]").startswith("Draw 4")
    assert page.text("#prompt") == "Your turn. Play a two, or draw 4."


def test_a_named_suit_shows_under_the_pile(show):
    page = show("3D 2H/8S 4C", dealer=0, moves="8S:H")
    assert page.text("#pile [data-named]") == "The suit named is Hearts"


@pytest.mark.parametrize(
    ("options", "side"),
    [({}, "left"), ({"mirrored": 1}, "right"), ({"moves": "AC"}, "right")],
)
def test_the_direction_follows_the_setting_and_any_reversal(show, options, side):
    page = show("AC 2H/3D/4D", rules="action", people=1, **options)
    assert page.values(".felt-direction", "aria-label") == [f"Play goes to the {side}"]


def test_a_game_shows_the_dealer_the_target_and_its_rules(show):
    page = show("9D 2H/3D/4D", game=1)
    assert page.values(".felt-seat:has(.felt-dealer)", "id") == ["seat-2"]
    assert page.text(".felt-standing") == "Your score: 0 of 75"
    assert page.has('.felt-foot a[href="/rules/"]')


def test_countdown_shows_each_count_and_wild_rank(show):
    page = show("9D 2H/3D", rules="countdown", counts="5 1", game=1)
    assert page.text(".felt-standing") == "Count 5 5s wild"
    assert page.text("#seat-1 .felt-detail") == "Count 1 Aces wild"


def test_a_hint_names_its_move_and_points_at_the_card(show, visitor):
    show("9D 2H/3D 4D", game=1)
    page = visitor.act("hint")
    assert page.text("#remark").startswith("Play the nine of diamonds.")
    assert page.values("[data-pointed-at]", "data-card") == ["9D"]
