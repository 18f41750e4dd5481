"""Forms under a double tap, while the answer is slow in coming."""

from playwright.sync_api import expect

from testkit import steps, tour
from tests.browser.felt.helpers import next_held

# Playwright itself would wait for the first answer before it pressed again.
PRESS_TWICE = """(button) => {
  button.click();
  setTimeout(() => {
    button.click();
    console.info("pressed twice");
  }, 50);
}"""


def hold_posts(page):
    """Each POST waits until it is let go. Returns the list of those that are waiting."""
    held = []

    def hold(route):
        return held.append(route) if route.request.method == "POST" else route.continue_()

    page.route(lambda url: "/static/" not in url, hold)
    return held


def press_twice(button, held):
    """Both presses come before the first one's POST is let go."""
    page = button.page
    with page.expect_console_message(lambda message: message.text == "pressed twice"):
        button.evaluate(PRESS_TWICE)
    next_held(page, held).continue_()


def ready_a_group(page):
    """Fills in the form, and returns its button."""
    page.locator("[name=name]").fill("Sunday lunch")
    page.locator("[name=nickname]").fill("Gran")
    return page.get_by_role("button", name="Start the group")


def test_a_plain_form_is_sent_once_and_works_again_after_back(phone):
    phone.goto("/groups/")
    held = hold_posts(phone)
    for _ in range(2):
        press_twice(ready_a_group(phone), held)
        expect(phone.get_by_role("heading", level=1)).to_have_text("Sunday lunch")
        assert held == []
        phone.go_back()


def test_a_form_works_again_when_no_answer_came(phone):
    phone.clock.install()
    phone.goto("/groups/")
    phone.route("**/groups/", lambda route: route.fulfill(status=204), times=1)
    button = ready_a_group(phone)
    # One press: a second, still on its timer, would fall due when the clock jumps.
    with phone.expect_response("**/groups/"):
        button.evaluate("(button) => button.click()")
    expect(button).to_have_attribute("data-sent", "")
    phone.clock.fast_forward("00:15")
    button.click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Sunday lunch")


def test_a_form_that_htmx_sends_is_sent_once_and_can_then_be_sent_again(phone, new_visitor):
    host = new_visitor()
    tour.Stop("lobby", host, steps.open_table(host, name="Mum", seats=4)).open_in(phone)
    held = hold_posts(phone)
    for count in (1, 2):
        press_twice(phone.locator("button[value=add-bot]").first, held)
        expect(phone.locator("#table")).to_contain_text(f"{count + 1} of 4 seated")
        expect(phone.locator(".htmx-request")).to_have_count(0)
        assert held == []


def test_a_held_key_presses_once(desktop):
    desktop.goto("/privacy/")
    desktop.get_by_role("button", name="Menu").focus()
    for _ in range(4):
        desktop.keyboard.down("Enter")
    expect(desktop.locator("#site-menu")).to_be_visible()
