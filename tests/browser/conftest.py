"""Real Chromium against the real server. A console error or a CSP violation fails the test."""

from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from testkit import chromium
from tests.browser.helpers import NOON, leave

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=20_000)


# Not for the session: Playwright runs an event loop, under which Django refuses the database.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def server(new_shared_server):
    """It starts on the same day in every run, since a deal's words decide what fits a screen."""
    with new_shared_server(at=NOON) as server:
        yield server


@pytest.fixture
def expected_errors():
    """A test that provokes a console error adds a part of its text to this list."""
    return []


@pytest.fixture
def new_page(browser, server, expected_errors):
    """Makes pages, each in a browser of its own. Keywords go to Playwright's new_context()."""
    contexts, errors = [], []

    def on_console(message):
        if message.type == "error":
            errors.append(f"{message.text} at {message.location['url']}")

    def new_page(*, phone=False, **options):
        defaults = {"base_url": server.url, "reduced_motion": "reduce"}
        context = browser.new_context(**(defaults | (PHONE if phone else DESKTOP) | options))
        context.on("console", on_console)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        contexts.append(context)
        return context.new_page()

    yield new_page
    unexpected = [error for error in errors if not any(part in error for part in expected_errors)]
    for context in contexts:
        for page in context.pages:
            leave(page)
        context.close()
    assert unexpected == []


@pytest.fixture
def new_visitor(server):
    """Visitors to the real server, for the players whose screens a test does not look at."""
    with ExitStack() as visitors:
        yield lambda: visitors.enter_context(server.visitor())


@pytest.fixture
def desktop(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(phone=True)


@pytest.fixture
def no_js(new_page):
    return new_page(java_script_enabled=False)


@pytest.fixture
def assert_accessible():
    def assert_accessible(page):
        page.wait_for_load_state()  # Its first words can be found before its styles have come.
        rules = {"rules": {"target-size": {"enabled": True}}}  # WCAG 2.2, off by default
        results = Axe().run(page, options={"resultTypes": ["violations"]} | rules)
        assert results.violations_count == 0, results.generate_report()

    return assert_accessible
