import pytest

from tests.tables.helpers import gather


@pytest.mark.parametrize(("theme", "phone"), [("light", True), ("dark", False)])
def test_every_screen_and_sheet(new_visitor, new_page, browser_of, assert_accessible, theme, phone):
    address, [ana, ben] = gather(new_visitor)
    ana.act("add-bot")
    ana.act("say", text="Hello")
    ben.act("say", text="Hi")
    guest = new_page(phone=phone, color_scheme=theme)
    for path in ("/tables/", "/tables/new/", address):
        guest.goto(path)
        assert_accessible(guest)

    host = browser_of(ana, phone=phone, color_scheme=theme)
    assert_accessible(host)
    host.get_by_role("button", name="Deal the cards").click()
    host.locator("#hand").wait_for()
    for sheet in ("chat", "table-menu", "resign") if phone else ("table-menu",):
        host.locator(f"#{sheet}").evaluate("sheet => sheet.showPopover()")
        assert_accessible(host)

    ben.get(address)
    ben.act("resign")
    host.locator("#table-ended").wait_for()
    assert_accessible(host)
    host.goto("/tables/")
    assert_accessible(host)
