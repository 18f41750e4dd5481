import pytest

from dailydeal.bots import Level
from dailydeal.eights import Rules
from dailydeal.solo.settings import Settings
from tests.solo.helpers import (
    START,
    game_over,
    new_game,
    play_until,
    resume,
    saved,
    sets_cookie,
    start,
)

CHOSEN = {
    "rules": "free-draw",
    "players": "8",
    "level": "sharp",
    "length": "short",
    "direction": "right",
    "break_ties": "no",
    "draw_limit": "3",
}


def test_the_untouched_form_gives_the_default_game(visitor):
    assert start(visitor).path == "/play/"
    assert saved(visitor).settings == Settings()


def test_every_setting_takes_effect(visitor):
    page = start(visitor, **CHOSEN)

    rules = Rules(free_draw=True, draw_limit=3)
    assert saved(visitor).settings == Settings("free-draw", rules, 8, Level.SHARP, True, False)
    assert saved(visitor).score.target == 200
    assert all(name in page.text("#table") for name in ("Carmen", "Tito", "Luna", "Otis"))


def test_settings_are_remembered_as_they_were_chosen(visitor):
    start(visitor, **CHOSEN)

    page = visitor.get("/play/new/")

    assert page.form(START).fields.items() >= (CHOSEN | {"scoring": ""}).items()
    assert page.has("details[open] select")


def test_a_link_may_choose_the_preset(visitor):
    start(visitor, **CHOSEN)

    fields = visitor.get("/play/new/?rules=countdown").form(START).fields

    assert (fields["rules"], fields["draw_limit"], fields["players"]) == ("countdown", "", "8")


def test_stray_case_and_spaces_are_forgiven(visitor):
    start(visitor, rules=" Action ", players=" 2", level="SHARP")

    chosen = saved(visitor).settings
    assert (chosen.preset, chosen.players, chosen.level) == ("action", 2, Level.SHARP)


@pytest.mark.parametrize(
    ("field", "value", "named"),
    [
        *(("players", value, "Players") for value in ("1", "9", "-4", "2.5", "9" * 5000, "\0")),
        ("rules", "uno", "Rules"),
        ("level", "<b>", "level"),
        ("length", "long", "length"),
        ("direction", "up", "Direction"),
        ("draw_limit", "2", "Draw limit"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_bad_setting_is_named_and_the_rest_are_kept(visitor, field, value, named):
    page = start(visitor, **{"scoring": "penalty", field: value})

    assert named in page.text(f"#id_{field}_error")
    assert page.form(START).fields["scoring"] == "penalty"
    assert not sets_cookie(page)


def test_it_asks_before_discarding_a_game_in_progress(visitor):
    visitor.move(resume(visitor, new_game()).moves[0])

    assert "Discard your game in progress?" in visitor.get("/play/new/").text("main")
    visitor.submit(START, rules="action")

    assert saved(visitor).settings.preset == "action"


def test_a_form_opened_before_the_last_move_must_ask_again(visitor):
    resume(visitor, new_game())
    stale = visitor.get("/play/new/").form(START, rules="action")
    visitor.move(visitor.get("/play/").moves[0])

    page = visitor.send(stale)

    assert "nothing was discarded" in page.text("[role=alert]")
    assert not sets_cookie(page)
    visitor.submit(START)
    assert saved(visitor).settings.preset == "action"


@pytest.mark.parametrize("reached", [lambda game: True, game_over], ids=["untouched", "over"])
def test_it_does_not_ask_when_nothing_would_be_lost(visitor, reached):
    resume(visitor, play_until(new_game(short=True), reached))
    assert "Discard" not in visitor.get("/play/new/").text("main")
