"""Every page and dialog of the tour fits a small phone's width, for someone who enlarges it."""

import pytest
from playwright.sync_api import expect

from testkit import tour
from testkit.server import Server
from tests.browser.helpers import NOON, off_the_screen

# The window in CSS pixels, and the browser's font size.
ENLARGEMENTS = {
    "24 px font": ({"width": 360, "height": 640}, 24),
    "32 px font": ({"width": 360, "height": 640}, 32),
    "200% zoom": ({"width": 180, "height": 320}, 16),
}


def enlargements(page):
    browser_settings = page.context.new_cdp_session(page)
    for name, (window, font_size) in ENLARGEMENTS.items():
        browser_settings.send("Page.setFontSizes", {"fontSizes": {"standard": font_size}})
        page.set_viewport_size(window)
        expect(page.locator("html")).to_have_css("font-size", f"{font_size}px")
        yield name


@pytest.mark.parametrize("leg", tour.LEGS)
def test_nothing_runs_off_the_side(leg, new_page, new_visitor, expected_errors):
    expected_errors.append("/no-such-page/")
    page = new_page(has_touch=True)
    problems = []
    for stop in tour.shown_in(page, leg(new_visitor)):
        page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
        for name in enlargements(page):
            if found := off_the_screen(page):
                problems.append(f"{stop.name}, {name}: {', '.join(found)}")
    assert not problems, "\n".join(problems)


def test_a_crowds_histogram_keeps_its_bars_and_its_marks(new_page, tmp_path):
    """The tour's boards are nearly empty, so their labels are short."""
    site = Server(tmp_path, DATA_DIR=str(tmp_path / "crowd"))
    maker = Server(tmp_path)
    for server in (site, maker):
        server.set_clock(NOON.timestamp())
    maker.run("demo_crowd", str(tmp_path / "crowd"), "--players=1200", "--days=0")
    site.environment |= {"SECRET_KEY": "a secret key", "DEAL_KEY": "a deal key"}
    page = new_page(has_touch=True)
    with site, site.visitor() as you:
        you.get("/")
        you.play_out()
        for stop in tour.shown_in(page, (tour.Stop(path, you, path) for path in ("/board/", "/"))):
            for name in enlargements(page):
                assert off_the_screen(page) == [], (stop.name, name)
                bar = page.locator(".daily-bars svg").first.bounding_box()
                assert bar["width"] > page.viewport_size["width"] / 4, (stop.name, name)
