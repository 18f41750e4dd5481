"""What several browser tests do to a page, or ask of it."""

from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from playwright.sync_api import Error

NOON = datetime(2027, 1, 2, 12, tzinfo=UTC)
TO_THE_FRONT = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"
# The body clips what overflows it, so the window's own scroll width would never tell.
OFF_THE_SCREEN = """(selector) => {
  const width = document.documentElement.clientWidth;
  const isOut = (box) => box.width > 1 && (box.left < -1 || box.right > width + 1);
  const mayRunOver = (element) => {
    if (!element) return false;
    const { overflowX, textOverflow, clipPath } = getComputedStyle(element);
    const scrolls = overflowX === "auto" && !element.matches("[popover], .fill-screen, main");
    const meant = scrolls || textOverflow === "ellipsis" || clipPath === "inset(50%)";
    return (meant && !isOut(element.getBoundingClientRect())) || clipPath === "inset(50%)"
      || mayRunOver(element.parentElement);
  };
  const boxOf = (text) => {
    const range = document.createRange();
    range.selectNode(text);
    return range.getBoundingClientRect();
  };
  const found = new Set();
  for (const element of document.querySelectorAll(`${selector} *`)) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const words = [...element.childNodes].filter((node) => node.data?.trim());
    const isThing = element.matches("a, button, input, select, [data-card], [role=img], .panel");
    const cut = words.some((text) => isOut(boxOf(text))) && !mayRunOver(element);
    const out = isThing && isOut(element.getBoundingClientRect());
    if (cut || (out && !mayRunOver(element.parentElement))) {
      found.add(`${element.localName} in .${element.closest("[class]").classList[0]}`);
    }
  }
  return [...found];
}"""
# Between the commonest shade, which is the ground, and the one furthest from it.
CONTRAST = """async png => {
    const bytes = Uint8Array.from(atob(png), byte => byte.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const [width, height] = [picture.width - 8, picture.height - 6];
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, -4, -3);
    const { data } = canvas.getImageData(0, 0, width, height);
    const linear = at => (data[at] / 255) ** 2.2;
    const shades = Array.from({ length: width * height }, (_, pixel) =>
        0.2126 * linear(4 * pixel) + 0.7152 * linear(4 * pixel + 1)
        + 0.0722 * linear(4 * pixel + 2) + 0.05
    ).sort((one, other) => one - other);
    const at = share => shades[Math.floor(shades.length * share)];
    return Math.max(at(0.97) / at(0.5), at(0.5) / at(0.06));
}"""


def leave(page):
    """Closing a page in the middle of a navigation can hang, with no timeout to end it."""
    for _ in range(3):
        with suppress(Error):  # The page's own navigation got in the way.
            page.goto("about:blank", timeout=10_000)
            return


@contextmanager
def next_page(page):
    """Wait until the page that the block leads to has its markup, styles and scripts.

    A click waits only for that page to begin, and a tap not at all. Playwright's own
    expect_navigation() would settle for the change to the history that keeps what was typed.
    """
    page.wait_for_load_state()
    with page.expect_event("load"):
        yield


def hand_in(page):
    return page.locator("#hand [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def stays_on_coming_back(page):
    page.evaluate("window.same = true")
    with page.expect_event("requestfinished", lambda request: request.url == page.url):
        page.evaluate(TO_THE_FRONT)
    page.wait_for_timeout(300)
    return page.wait_for_function("() => ({ same: window.same })").json_value()["same"]


def off_the_screen(page):
    found = page.evaluate(OFF_THE_SCREEN, "body")
    for dialog in page.locator("[popover]").all():
        dialog.evaluate("dialog => dialog.showPopover()")
        found += page.evaluate(OFF_THE_SCREEN, f"#{dialog.get_attribute('id')}")
        dialog.evaluate("dialog => dialog.hidePopover()")
    return found
