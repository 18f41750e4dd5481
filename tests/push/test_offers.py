"""Where notifications and a nudge are offered, and where they are not."""

import pytest

from tests.daily.helpers import store_deal
from tests.push.helpers import PAGE
from tests.tables.helpers import CLUBS_ALL_ROUND, gather, send_away, start


@pytest.fixture(autouse=True)
def _on_its_own_machine(settings, stack_deck):
    settings.SITE_URL = "http://localhost"
    stack_deck(CLUBS_ALL_ROUND)


def test_the_reminder_is_offered_after_the_day_s_deal_until_it_is_on(visitor, subscribe, settings):
    store_deal()
    assert not visitor.get("/").has("#offer-daily")
    assert visitor.play_out().has("#offer-daily")

    subscribe(visitor, hour=8, time_zone="UTC")
    assert not visitor.get("/").has("#offer-daily")

    visitor.get(PAGE)
    visitor.act("turn-off")
    assert visitor.get("/").has("#offer-daily")
    settings.SITE_URL = "http://192.168.1.2:8000"
    assert not visitor.get("/").has("#offer-daily")


def test_in_a_lobby_it_is_offered_to_those_who_wait_for_the_host(new_visitor):
    address, players = gather(new_visitor)

    offered = [each.get(address).has("#offer-tables") for each in (*players, new_visitor())]

    assert offered == [False, True, False]


def test_a_slow_table_offers_both_to_those_who_wait(new_visitor):
    address, [ana, ben, _] = start(new_visitor, 3, pace="slow")

    assert ana.page.has("#offer-tables")
    assert ana.page.text("#nudge-text") == (
        f"Ben, it’s your turn at Crazy Eights! http://localhost{address}"
    )
    assert not ben.page.has("#offer-tables, #nudge")
    assert not new_visitor().get(address).has("#offer-tables, #nudge")


def test_a_live_table_offers_a_nudge_once_the_player_to_move_has_gone(new_visitor):
    address, [ana, _, _] = start(new_visitor, 3)
    assert not ana.page.has("#nudge")

    send_away("Ben")

    assert ana.get(address).has("[popovertarget=nudge]")
