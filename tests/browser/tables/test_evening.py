"""A whole evening in four real browsers, on two workers and whichever database the tests use."""

import pytest
from playwright.sync_api import expect

from testkit.server import wait_until
from tests.browser.helpers import leave
from tests.browser.tables.helpers import AT_REST, let_time_pass, sit, take_a_turn


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play_to_the_end(*players):
    """Whoever can do something does, until all of them see who has won."""

    def step():
        for page in players:
            if page.locator(f"{AT_REST}[data-to-play]").count():
                take_a_turn(page)
        # A blocked hand may have no winner. Only one page deals again, so its button stays put.
        if (onward := players[0].locator(f"{AT_REST} [value=next]")).count():
            onward.click()
            expect(onward).to_have_count(0)
        return all(page.locator("[data-winner]").count() for page in players)

    wait_until(step, seconds=300)


def winners_on(page):
    expect(page.locator("[data-winner]").first).to_be_attached()
    return [each.get_attribute("data-winner") for each in page.locator("[data-winner]").all()]


@pytest.mark.usefixtures("_network_fails")
def test_a_game_and_a_rematch_outlast_a_closed_page_a_lost_network_and_a_resignation(
    server, new_page
):
    ana, ben, cai, dev = new_page(), *(new_page(phone=True) for _ in range(3))
    ana.goto("/tables/new/?rules=classic&length=hand")
    ana.get_by_label("Your name").fill("Ana")
    press(ana, "Open the table")
    link = ana.locator("#link").input_value()
    for page, name in ((ben, "Ben"), (cai, "Cai"), (dev, "Dev")):
        page.goto(link)
        sit(page, name)
        expect(page.locator("#lobby-status")).to_contain_text("You’re in")
    press(ana, "Deal the cards")
    expect(ben.locator("#table[data-to-play]")).to_be_visible()

    leave(ben)
    ben.close()
    let_time_pass(server, link, seconds=60)
    expect(cai.locator("#stand-in")).to_contain_text("Ben")
    cai.context.set_offline(True)
    expect(cai.locator("#table-warning")).to_contain_text("Out of touch")
    press(ana, "Let a bot stand in")
    expect(dev.locator("#seat-1")).to_contain_text("Bot playing")

    press(dev, "This table")
    press(dev, "Resign and leave…")
    press(dev, "Resign")
    expect(ana.locator("#table-ended")).to_contain_text("Dev resigned")
    press(ana, "Play on with a bot")
    expect(ana.locator("#seat-3")).to_contain_text("Carmen")

    cai.context.set_offline(False)
    expect(cai.locator("#seat-3")).to_contain_text("Carmen")
    expect(cai.locator("#table-warning")).to_be_empty()
    play_to_the_end(ana, cai)
    first_winners = winners_on(ana)
    assert winners_on(cai) == winners_on(dev) == first_winners

    press(ana, "Rematch")
    expect(cai.locator("#rematch-status")).to_contain_text("Ana wants a rematch")
    press(cai, "Rematch")
    for page in (ana, cai):
        expect(page.locator("[data-winner]")).to_have_count(0)
    # A page that was closed before its stream had opened counts as here for three minutes.
    expect(ana.locator("#seat-1")).to_contain_text("Away", timeout=240_000)
    play_to_the_end(ana, cai)

    all_winners = first_winners + winners_on(ana)
    for page in (ana, cai, dev):
        for seat in "0123":
            games_won = page.locator(f"#table-end [data-games-won='{seat}']")
            expect(games_won).to_have_text(str(all_winners.count(seat)))
