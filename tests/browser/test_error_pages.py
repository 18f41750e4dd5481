from playwright.sync_api import expect


def test_an_unknown_address_gets_a_page_of_the_site(phone, expected_errors, assert_accessible):
    expected_errors.append("status of 404")
    assert phone.goto("/nowhere/").status == 404
    expect(phone.get_by_role("heading", level=1)).to_have_text("Not in the deck")
    assert_accessible(phone)
