"""CONTACT is where a player would look for it."""

import pytest

from tests.tables.helpers import gather, start


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("mailto:host@example.org", ["host@example.org"]),
        ("https://example.org/?a=1&b=2", ["https://example.org/?a=1&b=2"]),
        ("", []),
    ],
)
def test_it_is_on_the_privacy_page_and_at_every_table(new_visitor, settings, link, shown):
    settings.CONTACT = link
    settings.TEMPLATES = settings.TEMPLATES  # Django then sets up the templates afresh.
    table, (host, _) = start(new_visitor)
    lobby, (_, guest) = gather(new_visitor)
    ended, (leaver, _) = start(new_visitor)
    leaver.act("resign")

    for visitor, path, part in [
        (host, "/privacy/", "main"),
        (host, table, "#table-menu"),
        (new_visitor(), table, "#table-menu"),
        (guest, lobby, "#table.lobby"),
        (new_visitor(), lobby, "#table.lobby"),
        (leaver, ended, "#table.lobby"),
    ]:
        page = visitor.get(path)
        assert [node.text() for node in page.all(f'{part} a[href="{link}"]')] == shown
        assert ("To reach whoever hosts" in page.text(part)) == bool(link)
