"""CONTACT is where a player would look for it."""

import pytest

from tests.tables.helpers import start


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("mailto:host@example.org", ["host@example.org"]),
        ("https://example.org/?a=1&b=2", ["https://example.org/?a=1&b=2"]),
        ("", []),
    ],
)
def test_it_is_on_the_privacy_page_and_in_a_tables_menu(new_visitor, settings, link, shown):
    settings.CONTACT = link
    settings.TEMPLATES = settings.TEMPLATES  # Django then sets up the templates afresh.
    table, (host, _) = start(new_visitor)

    for visitor, path, part in [
        (host, "/privacy/", "main"),
        (host, table, "#table-menu"),
        (new_visitor(), table, "#table-menu"),
    ]:
        page = visitor.get(path)
        assert [node.text() for node in page.all(f'{part} a[href="{link}"]')] == shown
        assert ("To reach whoever hosts" in page.text(part)) == bool(link)
