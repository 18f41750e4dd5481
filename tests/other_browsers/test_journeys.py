"""A short journey through each mode, by the public markup."""

from testkit import steps

MOVES = "button[name=move]:not([disabled])"
AT_REST = "#table:not([data-sending], [data-replaying])"


def hand_of(browser):
    return browser.values("#hand [data-card]", "data-card")


def pile_of(browser):
    return browser.values("#pile", "data-card")


def make_a_move(browser):
    """The table's script must send it and show the answer, with no new page and no error."""
    browser.wait_for(AT_REST)
    browser.wait_for(MOVES)
    browser.run("window.errors = []; window.onerror = (message) => errors.push(message)")
    [moves] = browser.values("#table", "data-moves")
    move = browser.values(MOVES, "value")[0]
    card, _, suit = move.partition(":")
    if suit:
        browser.press(f'#hand [data-card="{card}"]')
    browser.press(f'button[name=move][value="{move}"]')
    browser.wait_for(f'{AT_REST}:not([data-moves="{moves}"])')
    assert browser.run("return window.errors") == []


def choose_a_quick_pace(browser, server, way_back):
    browser.goto(f"{server.url}/settings/?next={way_back}")
    browser.press("[name=pace][value=quick]")
    browser.follow(steps.MAIN_BUTTON)
    browser.wait_for("[data-pace=quick] #table")


def test_a_daily_hand_and_its_review(server, new_browser, look_at):
    browser = new_browser()
    choose_a_quick_pace(browser, server, "/")
    look_at(browser, "daily")
    while not browser.has("[data-result]"):
        make_a_move(browser)
    result = browser.values("[data-result]", "data-result")
    assert browser.has("#share")
    look_at(browser, "result")

    # A page that Back restores as it was left is then loaded again, which would swallow a click.
    browser.mark_as_left()
    browser.goto(f"{server.url}/board/")
    assert int(browser.values("[data-finishers]", "data-finishers")[0]) > 0
    look_at(browser, "board")
    browser.back()
    browser.wait_for(f'[data-result="{result[0]}"]')

    browser.follow('a[href*="/review/"]')
    browser.wait_for("#table[data-read-only]")
    assert browser.has("#review")
    look_at(browser, "review")


def test_a_saved_game_comes_back_as_it_stands_now(server, new_browser, look_at):
    browser = new_browser()
    choose_a_quick_pace(browser, server, "/play/")
    make_a_move(browser)
    saved = hand_of(browser), pile_of(browser)

    browser.goto(f"{server.url}/play/?again")
    browser.wait_for(AT_REST)
    assert (hand_of(browser), pile_of(browser)) == saved
    look_at(browser, "game")
    make_a_move(browser)
    now = hand_of(browser), pile_of(browser)
    [moves] = browser.values("#table", "data-moves")

    browser.back()
    browser.wait_for(f'{AT_REST}[data-moves="{moves}"]')
    assert (hand_of(browser), pile_of(browser)) == now

    browser.press("[popovertarget=site-menu]")
    browser.wait_for("#site-menu:popover-open")
    look_at(browser, "menu")
    browser.click_at(5, 5)
    browser.wait_for("#site-menu:not(:popover-open)")


def test_a_live_table_in_two_browsers(server, new_browser, look_at):
    host, guest = new_browser(), new_browser()
    host.goto(f"{server.url}/tables/new/")
    host.type("[name=name]", "Mum")
    host.press("[name=seats][value='2']")
    look_at(host, "new-table")
    host.goto(f"{server.url}/privacy/")
    host.back()
    host.wait_for("[name=seats][value='2']:checked")
    host.follow("main form[method=post] .button--primary")
    look_at(host, "lobby")

    guest.goto(host.values("input[type=url][readonly]", "value")[0])
    guest.type("[name=name]", "Sam")
    guest.follow("button[name=action][value=sit]")
    host.press("button[name=action][value=start]")
    for browser in (host, guest):
        browser.wait_for(f"{AT_REST} #hand [data-card]")
    assert not set(hand_of(host)) & set(hand_of(guest))
    assert "Mum" in guest.run("return document.querySelector('#table').textContent")

    for _ in range(3):
        mover, watcher = (host, guest) if host.has(MOVES) else (guest, host)
        make_a_move(mover)
        watcher.wait_for(f'{AT_REST}[data-moves="{mover.values("#table", "data-moves")[0]}"]')
        assert pile_of(watcher) == pile_of(mover)
    look_at(guest, "table")
