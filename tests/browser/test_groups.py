from playwright.sync_api import expect

from tests.browser.helpers import next_page

LONG_NAME = "W" * 24


def finish_todays_deal(page):
    """For a page without JavaScript, where each move loads the next page."""
    page.goto("/")
    while not page.locator("[data-result]").count():
        with next_page(page):
            page.locator("button[name=move]:enabled").first.dispatch_event("click")


def join(page, invitation, nickname):
    page.goto(invitation)
    page.get_by_label("Your nickname").fill(nickname)
    page.get_by_role("button", name="Join the group").click()
    expect(page.locator("main").get_by_role("status")).to_contain_text("You’re in")


def test_a_family_founds_a_group_plays_and_compares(new_page, no_js, assert_accessible):
    ann = new_page()
    ben = new_page(phone=True, viewport={"width": 320, "height": 568}, color_scheme="dark")
    ann.goto("/groups/")
    assert_accessible(ann)
    ann.get_by_label("Group name").fill("The Parkers")
    ann.get_by_label("Your nickname").fill("Ann")
    with next_page(ann):
        ann.keyboard.press("Enter")
    invitation, group = ann.get_by_label("Invitation link").input_value(), ann.url
    join(ben, invitation, "Ben")
    join(no_js, invitation, LONG_NAME)

    finish_todays_deal(no_js)
    ben.reload()
    expect(ben.locator("#day tbody tr")).to_have_count(1)
    expect(ben.locator("#day")).to_contain_text("Still to play: Ann, Ben")
    expect(ben.locator("#day a")).to_have_count(0)
    expect(ben.locator("#week").get_by_role("rowheader")).to_have_text([LONG_NAME])
    assert ben.locator("#week table").bounding_box()["width"] < 320
    assert_accessible(ben)

    no_js.goto(group)
    no_js.locator("#day a").click()
    expect(no_js.locator("h1")).to_have_text(f"{LONG_NAME}’s hand")

    with next_page(ann):
        ann.get_by_role("link", name="Members").click()
    assert_accessible(ann)
    with next_page(ann):
        ann.get_by_role("link", name=f"Remove {LONG_NAME}").click()
    assert_accessible(ann)
    ann.get_by_role("switch").press("Enter")  # It is no yes to the removal.
    ann.get_by_role("switch").check()
    ann.get_by_role("button", name="Remove").click()
    expect(ann.locator(".group-members bdi")).to_have_text(["Ann", "Ben"])
