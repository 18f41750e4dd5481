"""What a person does on a table's page."""

from playwright.sync_api import expect

from tests.browser.helpers import next_page

AT_REST = "#table:not([data-sending], [data-replaying])"

WIND_BACK = """
from datetime import timedelta
from dailydeal.tables.changes.saving import change
from dailydeal.tables.models import Table
def wind_back(table):
    table.moved_at -= timedelta(seconds={seconds})
change(Table.find({code!r}), wind_back)
"""


def let_time_pass(server, address, seconds):
    """At this table alone, whose last move is made that much older. Its pages hear of it."""
    server.python(WIND_BACK.format(code=address.split("/")[-2], seconds=seconds))


def wait_for_answers(page):
    """A page asks for its table as soon as it has loaded, and a late answer would bring news."""
    expect(page.locator(".htmx-request")).to_have_count(0)


def ask_for_a_seat(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Sit down").click()


def sit(page, name):
    """The old page shows the seat too, just before it is loaded again."""
    with next_page(page):
        ask_for_a_seat(page, name)


def take_a_turn(page):
    """Play a card that fits, after drawing for one. Returns it, or None if there was none."""
    expect(page.locator(f"{AT_REST}[data-to-play]")).to_be_visible()
    fitting, played = page.locator("#hand button[data-fits]"), None
    while played is None and page.locator("#table[data-to-play]").count():
        moves = page.locator("#table").get_attribute("data-moves")
        if fitting.count():
            played = fitting.first.get_attribute("data-card")
            names_suit = fitting.first.get_attribute("popovertarget")
            fitting.first.press("Enter")
            if names_suit:
                page.locator(":popover-open [name=move]").first.press("Enter")
        else:
            page.locator("button[name=move]").press("Enter")
        expect(page.locator(f"{AT_REST}:not([data-moves='{moves}'])")).to_be_visible()
    return played


def finish_turn(visitor):
    """Returns the card that was played."""
    visitor.play_out(lambda moves: next((move for move in moves if move != "draw"), "draw"))
    return visitor.page.pile[0]
