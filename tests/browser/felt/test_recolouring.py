"""What lies on the felt stands out from it, even when the browser darkens the page by itself."""

import base64

from playwright.sync_api import expect

from tests.browser.felt.helpers import card
from tests.browser.helpers import CONTRAST
from tests.felt.stage import stage

ON_FELT = "rgb(251, 245, 228)"


def test_chips_and_plates_keep_their_contrast_under_automatic_darkening(new_page):
    page = new_page(phone=True, color_scheme="light", device_scale_factor=3)
    darken = "Emulation.setAutoDarkModeOverride"
    page.context.new_cdp_session(page).send(darken, {"enabled": True})
    contrasts = {}

    def measure(*selectors):
        for selector in selectors:
            png = base64.b64encode(page.locator(selector).first.screenshot()).decode()
            contrasts[selector] = page.evaluate(CONTRAST, png)

    position = stage("KC 2S 4H/8C 3D", stock="5H", rules="free-draw", moves="KC 8C:S", people=1)
    page.goto(position, wait_until="networkidle")
    measure("#seat-1 .felt-chip", ".felt-follow", ".felt-draw")
    card(page, "2S").tap()
    measure("#hand .felt-pill")
    page.keyboard.press("k")
    measure(".felt-legend [data-is=yours]")
    assert {part: ratio for part, ratio in contrasts.items() if ratio < 4.5} == {}


def test_the_ring_round_a_focused_or_hinted_card_is_light_on_the_felt(desktop):
    desktop.goto(stage("9D KS/2D 3C", game=1))
    ring = card(desktop, "9D").locator(".card")
    for key, style in (("ArrowDown", "solid"), ("h", "dashed")):
        desktop.keyboard.press(key)
        expect(ring).to_have_css("outline-style", style)
        expect(ring).to_have_css("outline-color", ON_FELT)
