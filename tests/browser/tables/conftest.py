import pytest


@pytest.fixture
def browser_of(new_page):
    """Opens a visitor's current page in Chromium, as the same player."""

    def browser_of(visitor, **options):
        page, site = new_page(**options), str(visitor.http.base_url)
        page.context.add_cookies(
            [
                {"name": name, "value": value, "url": site}
                for name, value in visitor.http.cookies.items()
            ]
        )
        page.goto(str(visitor.page.response.url))
        return page

    return browser_of


@pytest.fixture
def _network_fails(expected_errors):
    expected_errors.extend(["net::ERR_", "htmx:sendError", "htmx:afterRequest", "status of 503"])
