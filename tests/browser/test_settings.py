from playwright.sync_api import expect

from tests.browser.felt.helpers import next_held

DARK_PAPER, LIGHT_PAPER = "rgb(16, 26, 22)", "rgb(247, 241, 227)"


def test_choices_show_at_once_and_are_saved_without_pressing_done(phone):
    phone.goto("/settings/")
    preview = phone.locator(".settings-preview")
    expect(preview.locator(".card__large").first).to_have_css("display", "none")

    phone.get_by_role("radio", name="Large print").check()
    expect(preview.locator(".card__classic").first).to_have_css("display", "none")
    phone.get_by_role("radio", name="Four colours").check()
    suits = [preview.locator(f".card--{suit}") for suit in "CDHS"]
    assert len({card.evaluate("card => getComputedStyle(card).color") for card in suits}) == 4
    phone.get_by_role("radio", name="Dark").check()
    expect(phone.locator("body")).to_have_css("background-color", DARK_PAPER)

    expect(phone.locator("#settings-status")).to_have_text("Saved.")
    phone.goto("/privacy/")
    expect(phone.locator("html")).to_have_attribute("data-deck", "four-colour")
    expect(phone.locator("body")).to_have_css("background-color", DARK_PAPER)


def test_saved_is_not_said_while_a_later_choice_is_on_its_way(phone):
    phone.goto("/settings/")
    held, status = [], phone.locator("#settings-status")
    phone.route("**/settings/", lambda route: held.append(route))
    for choice in ("Dark", "Large print"):
        phone.get_by_role("radio", name=choice).check()

    next_held(phone, held).continue_()
    second = next_held(phone, held)

    expect(status).to_have_text(status.get_attribute("data-saving"))
    second.continue_()
    expect(status).to_have_text("Saved.")


def test_a_choice_that_could_not_be_saved_says_so(phone, expected_errors):
    expected_errors.append("ERR_FAILED")
    phone.goto("/settings/", wait_until="networkidle")
    phone.route("**/settings/", lambda route: route.abort())
    phone.get_by_role("switch", name="Sound").check()
    expect(phone.locator("#settings-status")).to_contain_text("Not saved")


def test_without_javascript_the_menu_and_the_settings_work(new_page):
    page = new_page(java_script_enabled=False, color_scheme="dark")
    page.goto("/privacy/")
    expect(page.locator("body")).to_have_css("background-color", DARK_PAPER)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("radio", name="Light", exact=True).check()
    page.get_by_role("button", name="Done").click()
    expect(page).to_have_url("/privacy/")
    expect(page.locator("body")).to_have_css("background-color", LIGHT_PAPER)


def test_a_tap_outside_a_sheet_closes_it_and_presses_nothing(phone):
    phone.goto("/settings/")
    link = phone.get_by_role("link", name="Full game").bounding_box()
    phone.get_by_role("button", name="Menu").tap()
    expect(phone.locator("#site-menu")).to_be_visible()
    phone.touchscreen.tap(link["x"] + 10, link["y"] + 10)
    expect(phone.locator("#site-menu")).to_be_hidden()
    phone.wait_for_load_state("networkidle")
    expect(phone).to_have_url("/settings/")


def test_a_tap_outside_closes_a_sheet_where_the_browser_itself_would_not(phone):
    phone.goto("/privacy/")
    phone.get_by_role("button", name="Menu").tap()
    # Browsers dismiss nothing for an event that a script made, as older iPhones for any tap.
    for inside_or_out, is_open in (("#site-menu h2", True), ("html", False)):
        for event in ("pointerdown", "pointerup"):
            phone.dispatch_event(inside_or_out, event)
        expect(phone.locator("#site-menu")).to_be_visible(visible=is_open)


def test_changes_made_in_two_tabs_both_hold(phone):
    other = phone.context.new_page()
    for tab in (phone, other):
        tab.goto("/settings/?next=/privacy/")
    for tab, choice in ((phone, "Dark"), (other, "Large print"), (phone, "Deco"), (other, "Light")):
        tab.get_by_role("radio", name=choice, exact=True).check()
        expect(tab.locator("#settings-status")).to_have_text("Saved.")
    phone.get_by_role("button", name="Done").click()
    expect(phone).to_have_url("/privacy/")
    for name, value in {"theme": "light", "deck": "large", "back": "deco"}.items():
        expect(phone.locator("html")).to_have_attribute(f"data-{name}", value)


def test_a_setting_can_be_changed_and_changed_back(phone):
    phone.goto("/settings/")
    for _ in range(2):
        for name in ("Sound", "Letter shortcuts"):
            phone.get_by_role("switch", name=name).click()
            expect(phone.locator("#settings-status")).to_have_text("Saved.")
    phone.goto("/privacy/")
    expect(phone.locator("html")).to_have_attribute("data-sound", "off")
    expect(phone.locator("html")).to_have_attribute("data-letter-keys", "on")


def test_the_back_button_shows_the_new_settings(phone):
    phone.goto("/privacy/")
    phone.goto("/settings/")
    phone.get_by_role("radio", name="Midnight").check()
    expect(phone.locator("#settings-status")).to_have_text("Saved.")
    phone.go_back()
    expect(phone.locator("html")).to_have_attribute("data-back", "midnight")
