"""The notifications page and the real service worker. Only the browser's subscribing is faked."""

import json

import pytest
from playwright.sync_api import expect

from testkit.server import wait_until
from tests.browser.helpers import next_page
from tests.push.browser_keys import BrowserKeys
from tests.push.helpers import PAGE
from tests.push.service import APPLE, GOOGLE

# The real one would ask Google.
SUBSCRIBING = """{
const { endpoint, ...keys } = %s;
const unsubscribe = async () => sessionStorage.removeItem("vapid");
const subscription = { endpoint, unsubscribe, toJSON: () => ({ keys }) };
PushManager.prototype.getSubscription = async () => (sessionStorage.vapid ? subscription : null);
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  sessionStorage.vapid = applicationServerKey;
  return subscription;
};
}"""
# Asking the browser what it shows can make it forget a notification that is just going up.
NOTE_WHAT_IS_SHOWN = """() => {
  const show = registration.showNotification.bind(registration);
  registration.showNotification = async (title, options) => {
    await show(title, options);
    self.shown = { title, ...options };
  };
}"""
REPLACE_THE_ADDRESS = """({ endpoint, ...keys }) => new Promise((waitUntil) => {
  PushManager.prototype.subscribe = async () => ({ endpoint, toJSON: () => ({ keys }) });
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
})"""
WORKER = "navigator.serviceWorker.controller"
AS_ON_AN_IPHONE = "delete window.PushManager; navigator.standalone = false;"


@pytest.fixture
def subscribed(new_page):
    page = new_page(phone=True, permissions=["notifications"], timezone_id="America/Lima")
    keys = BrowserKeys(f"https://{GOOGLE}/send/a")
    page.context.add_init_script(SUBSCRIBING % json.dumps(keys.fields))
    page.goto(f"{PAGE}?for=daily")
    assert page.evaluate("navigator.serviceWorker.getRegistration()") is None
    page.get_by_label("Remind me at").select_option("7")
    with next_page(page):
        page.get_by_role("button", name="Turn on").tap()
    expect(page.get_by_text("Notifications are on")).to_be_visible()
    return page


def worker_of(page):
    wait_until(lambda: page.evaluate("true") and page.context.service_workers)
    return page.context.service_workers[0]


def test_turning_on_and_off(subscribed, assert_accessible):
    page = subscribed
    [kept] = page.request.get("/you/data.json").json()["notifications"]
    assert (kept["reminder_hour"], kept["time_zone"]) == (7, "America/Lima")
    assert page.evaluate("sessionStorage.vapid") == page.get_attribute("[data-key]", "data-key")
    assert_accessible(page)

    page.get_by_role("button", name="Turn off").tap()

    expect(page.get_by_text("Notifications are off")).to_be_visible()
    wait_until(lambda: page.evaluate("sessionStorage.vapid") is None)


def test_the_worker_shows_a_push(subscribed, server):
    page, registrations = subscribed, []
    devtools = page.context.new_cdp_session(page)
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("true") and registrations)
    worker = worker_of(page)
    worker.evaluate(NOTE_WHAT_IS_SHOWN)
    message = {"title": "Your turn", "body": "With Ana", "tag": "a", "lang": "en"}

    devtools.send(
        "ServiceWorker.deliverPushMessage",
        {
            "origin": server.url,
            "registrationId": registrations[0]["registrationId"],
            "data": json.dumps(message | {"path": "/t/a/"}),
        },
    )

    wait_until(lambda: worker.evaluate("self.shown"))
    assert worker.evaluate("self.shown").items() >= (message | {"data": "/t/a/"}).items()


def test_the_worker_passes_on_a_new_push_address(subscribed):
    fields = BrowserKeys(f"https://{APPLE}/b").fields

    worker_of(subscribed).evaluate(REPLACE_THE_ADDRESS, fields)

    [kept] = subscribed.request.get("/you/data.json").json()["notifications"]
    assert (kept["service"], kept["reminder_hour"]) == ("apple", 7)


def test_the_worker_keeps_nothing_and_has_a_plain_page_for_no_network(subscribed, expected_errors):
    expected_errors.extend(["status of 503", "net::ERR_"])
    page = subscribed
    assert page.goto("/you/").from_service_worker

    page.context.set_offline(True)
    page.goto("/play/")
    expect(page.get_by_role("heading")).to_have_text("No connection")
    page.context.set_offline(False)
    page.get_by_role("link", name="Try again").tap()

    expect(page.locator("#pile")).to_be_visible()
    assert page.evaluate("caches.keys()") == []


def test_the_page_for_no_network_follows_the_language(subscribed, expected_errors):
    expected_errors.extend(["status of 503", "net::ERR_"])
    page = subscribed
    page.goto("/settings/language/?next=/privacy/")
    page.get_by_role("button", name="Deutsch").tap()
    page.wait_for_url("/privacy/")
    page.wait_for_function(
        f"() => {WORKER}?.scriptURL.endsWith('=de') && {WORKER}.state === 'activated'"
    )

    page.context.set_offline(True)
    page.goto("/play/")

    expect(page.get_by_role("heading")).to_have_text("Keine Verbindung")


def test_back_still_shows_the_present_under_the_worker(subscribed):
    page = subscribed
    page.goto(PAGE)
    page.goto("/rules/")
    other_tab = page.context.new_page()
    other_tab.goto(PAGE)
    # The faked subscription is the first tab's alone, and this notice moves the buttons down.
    expect(other_tab.locator("#obstacle")).to_contain_text("has stopped")
    other_tab.get_by_role("button", name="Turn off").tap()
    expect(other_tab.get_by_text("Notifications are off")).to_be_visible()

    page.go_back()

    expect(page.get_by_role("button", name="Turn on")).to_be_visible()


def test_a_refusal_is_explained(phone):
    phone.add_init_script("Notification.requestPermission = async () => 'denied'")
    phone.goto(PAGE)

    phone.get_by_role("button", name="Turn on").tap()

    expect(phone.locator("#obstacle")).to_contain_text("hasn’t allowed")


def test_an_iphone_is_shown_the_home_screen_step(phone):
    phone.add_init_script(AS_ON_AN_IPHONE)
    phone.goto(PAGE)

    expect(phone.locator("#obstacle")).to_contain_text("Add to Home Screen")
    expect(phone.get_by_role("button", name="Turn on")).to_be_hidden()
