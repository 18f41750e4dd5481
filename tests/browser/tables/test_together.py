"""Several real browsers at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.felt.helpers import record, settle
from tests.browser.helpers import next_page
from tests.browser.tables.helpers import AT_REST, ask_for_a_seat, sit, take_a_turn, wait_for_answers
from tests.tables.helpers import gather, play_until, start


def test_a_family_gathers_and_everyone_sees_each_move(new_page):
    ana, ben, watcher = new_page(), new_page(phone=True), new_page(phone=True)
    ana.goto("/tables/new/")
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_role("button", name="Open the table").click()
    link = ana.locator("#link").input_value()
    ben.goto(link)
    sit(ben, "Ben")
    expect(ana.locator(".ring__name").nth(1)).to_have_text("Ben")
    watcher.goto(link)

    ana.get_by_role("button", name="Deal the cards").click()

    for mover, waiter in ((ben, ana), (ana, ben)):
        expect(mover).to_have_title(re.compile("^Your turn · Ana’s table · Crazy Eights"))
        expect(waiter).to_have_title(re.compile("^Ana’s table"))
        played = take_a_turn(mover)
        for page in (ana, ben, watcher):
            expect(page.locator("#pile")).to_have_attribute("data-card", played)
    expect(watcher.locator("[data-card]")).to_have_count(1)


def test_of_two_at_the_last_seat_the_slower_is_told(new_visitor, new_page):
    address, _ = gather(new_visitor, 1, seats=2)
    quick, slow = new_page(), new_page()
    slow.route("**/events", lambda route: None)  # The news has not reached this one.
    for page in (quick, slow):
        page.goto(address)
        wait_for_answers(page)

    sit(quick, "Ben")
    expect(quick.locator("#lobby-status")).to_contain_text("You’re in")
    ask_for_a_seat(slow, "Cai")

    expect(slow.get_by_role("alert")).to_contain_text("last seat has just been taken")


def test_a_half_typed_name_survives_the_lobby_changing(new_visitor, phone):
    address, [ana] = gather(new_visitor, 1)
    phone.goto(address)
    name = phone.get_by_label("Your name")
    name.fill("Grandm")

    ana.act("add-bot")

    expect(phone.get_by_text("Carmen")).to_be_visible()
    expect(name).to_be_focused()
    expect(name).to_have_value("Grandm")


@pytest.mark.parametrize("phone", [True, False])
def test_a_half_typed_message_survives_the_deal_and_other_messages(new_visitor, browser_of, phone):
    _, [ana, ben] = gather(new_visitor)
    page = browser_of(ben, phone=phone)
    draft = page.get_by_label("Your message")
    draft.fill("Good lu")

    ana.act("start")
    ana.act("say", text="Here we go")

    expect(page.locator("#hand")).to_be_visible()
    expect(page.locator("#chat-messages")).to_contain_text("Here we go")
    expect(draft).to_be_focused()
    page.keyboard.type("ck\n")
    expect(page.locator("#chat-messages .message")).to_have_text(
        [re.compile("we go"), re.compile("Good luck")]
    )
    expect(draft).to_have_value("")


def test_a_refused_message_stays_in_its_box(new_visitor, browser_of, expected_errors):
    expected_errors.append("status of 400")
    _, [ana] = gather(new_visitor, 1)
    draft = browser_of(ana).get_by_label("Your message")

    draft.fill("x" * 201)
    draft.press("Enter")

    expect(draft.page.locator("#chat-problem")).to_contain_text("at most 200")
    expect(draft).to_have_value("x" * 201)


def test_an_open_suit_picker_survives_news_and_its_move_still_counts(new_visitor, browser_of):
    tables = (start(new_visitor, 3, name=f"Ana {number}")[1] for number in range(100))
    ana, ben, _ = next(
        players for players in tables if players[1].page.has("#hand [data-card^='8']")
    )
    page = browser_of(ben, phone=True)
    page.locator("#hand [data-card^='8']").first.press("Enter")

    ana.act("say", text="Not hearts!")
    expect(page.locator("#chat-peek")).to_contain_text("Not hearts!")
    ana.act("hand-over")

    expect(page.locator("#seat-0")).to_contain_text("Bot playing")
    expect(page.locator("#chat")).to_be_hidden()
    page.locator(":popover-open [value$=':H']").tap()
    expect(page.locator("#pile")).to_have_attribute("data-suit", "H")


def test_when_another_deals_on_the_last_hand_can_still_be_read(new_visitor, browser_of):
    address, [ana, ben] = start(new_visitor, target=1000)  # No one hand wins the game.
    play_until("#table-end", address, [ana, ben])
    page = browser_of(ana, phone=True)
    verdict = ana.page.text(".felt-headline h2")
    expect(page.get_by_role("button", name="Next hand")).to_be_visible()

    ben.act("next")
    page.get_by_role("button", name="Last hand").tap()
    ana.get(address)
    for held in (8, 9):
        ana.move("draw")
        expect(page.locator("#hand [data-card]")).to_have_count(held)

    expect(page.locator("#last-hand").get_by_role("heading", name=verdict)).to_be_visible()


def test_resigning_asks_first_and_the_others_see_it(new_visitor, browser_of):
    _, players = start(new_visitor)
    ana, ben = (browser_of(player, phone=True) for player in players)

    for answer in ("Keep playing", "Resign"):
        expect(ana.locator(":popover-open")).to_have_count(0)
        ana.get_by_role("button", name="This table").tap()
        ana.get_by_role("button", name="Resign and leave").tap()
        ana.get_by_role("button", name=answer, exact=True).tap()

    expect(ana.locator("#table-ended")).to_contain_text("Ben wins the game")
    expect(ben.locator("#table-ended")).to_contain_text("Ana resigned")
    expect(ben.locator("#table-ended")).to_contain_text("You win the game")


def test_chat_and_the_menu_work_without_javascript(new_visitor, browser_of):
    _, [_, ben] = start(new_visitor)
    page = browser_of(ben, phone=True, java_script_enabled=False)

    page.get_by_role("button", name="Table talk").click()
    page.get_by_label("Your message").fill("Hello")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#chat-messages").get_by_text("Hello")).to_be_visible()
    page.get_by_role("link", name="Close").click()
    expect(page.locator("#chat")).to_be_hidden()
    page.get_by_role("button", name="This table").click()
    page.get_by_role("button", name="Let a bot play for me").click()

    expect(page.get_by_role("button", name="Take my seat back")).to_be_visible()


def test_freeing_a_guest_s_seat_asks_first_and_tells_them(new_visitor, browser_of):
    _, players = gather(new_visitor)
    ana, ben = (browser_of(player, phone=True) for player in players)

    ana.get_by_role("button", name="Free Ben’s seat").tap()
    expect(ana.get_by_role("heading", name="Ana’s table")).to_be_in_viewport()
    ana.keyboard.press("Enter")  # The harmless answer has the focus.
    expect(ana.locator(":popover-open")).to_have_count(0)
    ana.get_by_role("button", name="Free Ben’s seat").tap()
    with next_page(ben):  # What he typed into the old page would go with it.
        ana.get_by_role("button", name="Free the seat").tap()

    expect(ana.locator(".ring__seat--taken")).to_have_count(1)
    expect(ben.locator("#lobby-notice")).to_contain_text("The host has freed your seat")
    sit(ben, "Ben")
    expect(ben.get_by_label("Your message")).to_be_attached()


def test_the_others_see_a_run_of_forced_draws_card_by_card(new_visitor, browser_of):
    for number in range(500):
        _, [ana, ben] = start(new_visitor, name=f"Ana {number}", rules="classic")
        if ben.page.moves == ["draw"]:
            page = browser_of(ana, reduced_motion="no-preference")
            settle(page)
            counts = record(page, "document.querySelector('#seat-1 [data-holds]').dataset.holds")
            if (held := len(ben.move("draw").hand)) > 8:
                break
            page.close()

    expect(page.locator(f"{AT_REST} #seat-1 [data-holds]")).to_have_attribute(
        "data-holds", str(held)
    )
    assert counts() == [str(count) for count in range(7, held + 1)]


def test_the_open_menu_follows_the_game_and_still_works(new_visitor, browser_of):
    _, [ana, ben] = start(new_visitor)
    page = browser_of(ana)
    page.get_by_role("button", name="This table").click()
    offer = page.get_by_role("button", name="Let a bot play for me")
    expect(offer).to_be_visible()

    ben.act("hand-over")
    expect(offer).to_be_hidden()
    ben.act("take-back")
    expect(offer).to_be_visible()

    page.get_by_role("button", name="Resign and leave").click()
    expect(page.locator("#resign")).to_contain_text("a bot can play for you instead")
    page.get_by_role("button", name="Resign", exact=True).click()
    expect(page.locator("#table-ended")).to_be_visible()
