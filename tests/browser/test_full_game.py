from playwright.sync_api import expect

from tests.browser.felt.helpers import skip
from tests.browser.helpers import hand_in, next_page


def start(page, preset="classic", players="2"):
    page.goto("/play/new/")
    for name, value in {"rules": preset, "players": players, "length": "short"}.items():
        page.check(f"[name={name}][value='{value}']")
    with next_page(page):
        page.get_by_role("button", name="Deal").click()
    skip(page)


def step(page):
    return page.locator("#move [name=step]").input_value()


def click_onward(page):
    """Deal the next hand, or else play a card that fits, or else draw or pass."""
    before = step(page)
    choices = ("[value=next]", "#hand [data-fits]", "button[name=move]:visible")
    button = next(found.first for choice in choices if (found := page.locator(choice)).count())
    picker = button.get_attribute("popovertarget")
    button.click()
    if picker:
        page.locator(f"#{picker} [name=move]").first.press("Enter")
    skip(page)
    expect(page.locator("#move [name=step]")).not_to_have_value(before)
    # Or a quick machine's next click, if near this one, would be half of a double tap.
    page.mouse.click(0, 0)


def test_a_whole_game_and_the_start_of_another(desktop):
    start(desktop, "low-score")

    while not desktop.locator("[data-winner]").count():
        click_onward(desktop)

    desktop.get_by_role("button", name="Play again").click()
    expect(desktop.locator("#table-end")).to_be_hidden()
    expect(desktop.locator("#table")).to_contain_text("Hand 1")


def test_it_is_there_after_the_browser_is_closed_and_script_storage_cleared(desktop, new_page):
    start(desktop, players="4")
    click_onward(desktop)
    lasting = [cookie for cookie in desktop.context.cookies() if cookie["expires"] > 0]

    later = new_page(storage_state={"cookies": lasting, "origins": []})
    later.goto("/play/")

    assert (hand_in(later), step(later)) == (hand_in(desktop), step(desktop))


def test_a_stale_tab_is_brought_up_to_date(desktop):
    start(desktop)
    other_tab = desktop.context.new_page()
    start(other_tab, "countdown")

    desktop.bring_to_front()
    click_onward(desktop)

    expect(desktop.locator("h1")).to_have_text("Countdown")
    assert (hand_in(desktop), step(desktop)) == (hand_in(other_tab), step(other_tab))


def test_a_hint_is_shown_and_makes_no_move(phone):
    start(phone)
    before = step(phone)

    phone.get_by_role("button", name="Hint").tap()

    expect(phone.locator("#remark[data-hint]")).to_be_visible()
    assert step(phone) == before


def test_it_plays_with_no_javascript(no_js):
    start(no_js, "action", players="8")
    before = step(no_js)

    click_onward(no_js)

    assert step(no_js) != before


def test_enter_in_the_form_only_asks_and_the_question_can_be_declined(new_page, assert_accessible):
    page = new_page(viewport={"width": 320, "height": 568})
    start(page)
    click_onward(page)
    before = step(page)

    page.goto("/play/new/")
    page.focus("[name=rules]:checked")
    page.keyboard.press("ArrowDown")
    with next_page(page):
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Discard your game in progress?")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Discard it and deal")).to_be_in_viewport()
    assert_accessible(page)
    page.get_by_role("link", name="Keep playing").click()

    assert step(page) == before
