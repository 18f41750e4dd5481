import json

from playwright.sync_api import expect

from tests.browser.helpers import next_page


def private_link(page):
    page.goto("/you/devices/")
    with next_page(page):
        page.get_by_role("button", name="Get my private link").click()
    return page.get_by_label("Your private link", exact=True).input_value()


def test_two_devices_become_one_player_and_part_again(phone, desktop, assert_accessible):
    link = private_link(phone)
    assert_accessible(phone)
    phone.goto("/you/name/")
    phone.get_by_role("radio").first.tap()
    assert_accessible(phone)
    with next_page(phone):
        phone.get_by_role("button", name="Use this name").tap()
    expect(phone.locator("main").get_by_role("status")).to_contain_text("your name")
    name = phone.locator("h1").inner_text()

    referrers = set()
    desktop.on("request", lambda request: referrers.add(request.headers.get("referer", "")))
    desktop.goto(link)
    assert_accessible(desktop)
    desktop.get_by_role("button", name="Yes, that’s me").click()
    expect(desktop.locator("h1")).to_have_text(name)
    assert_accessible(desktop)
    assert not any("/link/" in referrer for referrer in referrers)

    phone.goto("/you/devices/")
    phone.get_by_role("link", name="Replace your link").tap()
    phone.get_by_role("button", name="Replace my link").tap()
    expect(phone.locator("#link")).not_to_have_value(link)
    desktop.reload()
    expect(desktop.locator("h1")).to_have_text("A new face")


def test_a_player_downloads_and_deletes_their_data_without_javascript(no_js):
    private_link(no_js)
    no_js.goto("/you/")
    name = no_js.locator("h1").inner_text()

    with no_js.expect_download() as download:
        no_js.get_by_role("link", name="Download your data").click()
    assert json.loads(download.value.path().read_text())["name"] == name

    no_js.get_by_role("link", name="Delete your data").click()
    no_js.get_by_role("button", name="Delete my data").click()
    expect(no_js.locator("h1")).to_have_text("A new face")


def test_blocked_cookies_are_explained_and_the_refused_link_is_not_logged(
    server, desktop, expected_errors
):
    expected_errors.append("status of 403")
    link = private_link(desktop)
    desktop.context.clear_cookies()
    desktop.goto(link)
    desktop.context.clear_cookies()

    desktop.get_by_role("button", name="Yes, that’s me").click()

    expect(desktop.locator("h1")).to_have_text("Cookies are blocked")
    assert link.split("/")[-2] not in server.log


def test_a_form_works_behind_a_proxy_that_forbids_referrers(desktop):
    def with_the_header(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"referrer-policy": "no-referrer"})

    desktop.route("**/you/devices/", with_the_header, times=1)

    with desktop.expect_request("**/you/devices/link/") as form:
        assert private_link(desktop)
    # Plain http on a home network has no Sec-Fetch-Site to fall back on.
    assert form.value.headers["origin"] != "null"
