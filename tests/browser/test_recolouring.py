"""Cards and QR codes stay dark ink on light paper, whatever recolours the page around them."""

import base64

import pytest

from testkit import steps, tour
from tests.browser.helpers import CONTRAST

SHARES_OF_LIGHT_AND_DARK = """async (png) => {
  const picture = new Image();
  picture.src = `data:image/png;base64,${png}`;
  await picture.decode();
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(3, 3, width - 6, height - 6);
  const greens = data.filter((_, index) => index % 4 === 1);
  return [(green) => green > 220, (green) => green < 70].map(
    (test) => greens.filter(test).length / greens.length);
}"""


@pytest.fixture(params=["light", "dark"])
def preference(request):
    return request.param


@pytest.fixture(params=["auto-dark", "forced colours"])
def recoloured(request, new_page, preference):
    if request.param == "forced colours":
        return new_page(color_scheme=preference, forced_colors="active")
    page = new_page(color_scheme=preference)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    return page


def assert_ink_on_paper(element):
    png = base64.b64encode(element.screenshot()).decode()
    paper, ink = element.page.evaluate(SHARES_OF_LIGHT_AND_DARK, png)
    assert paper > 0.5
    assert ink > 0.04


def test_black_cards_of_any_size_and_a_code_can_be_read(recoloured, new_visitor):
    recoloured.goto("/settings/", wait_until="networkidle")
    card = recoloured.locator(".settings-preview .card--C")
    card.evaluate("card => card.parentNode.replaceChildren(card)")
    for width in (28, 120):
        card.evaluate(
            f"card => Object.assign(card.style, {{ width: '{width}px', rotate: '0deg' }})"
        )
        assert_ink_on_paper(card)

    host = new_visitor()
    tour.Stop("lobby", host, steps.open_table(host, name="Mum")).open_in(recoloured)
    assert_ink_on_paper(recoloured.locator(".qr").first)


def test_a_gold_button_can_be_read(recoloured):
    recoloured.goto("/settings/")
    button = recoloured.get_by_role("button", name="Done")
    button.evaluate("button => Object.assign(button.style, { minWidth: 0, zoom: 3 })")
    png = base64.b64encode(button.screenshot()).decode()
    assert recoloured.evaluate(CONTRAST, png) >= 4.5


def test_dark_reader_is_asked_to_leave_the_page_alone(new_visitor):
    assert new_visitor().get("/").has("head meta[name=darkreader-lock]")
