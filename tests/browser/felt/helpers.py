from playwright.sync_api import expect

from tests.felt.stage import stage

# After the 9D, Ivy draws three and plays the 6D, Clyde the 5D, and Bea an eight for hearts.
FOUR_SEATS = stage("9D 8H 2H KS/2C QS/3D 5D 4C/8S 7H 6H", stock="4H 5H 6D 2S 3S 4S", game=1)
NOTHING_FITS = stage("2H KS/2C 3C", stock="4H 5H 6C 2S")
LAST_CARD = stage("9D/2C 3C", game=1)
TOP_CARD = "document.querySelector('.felt-pile > :last-child use').href.baseVal.split('#')[1]"

SCREENS = [(320, 568), (568, 320), (390, 664), (390, 844), (844, 390), (820, 1180), (1280, 800)]
# Large text and zoom, as a width, a height and a font size.
ZOOMED = [(360, 640, 24), (640, 360, 24), (180, 320, 16), (320, 200, 16)]
MEETS = """(one, selector) => [...document.querySelectorAll(selector)].some(other => {
    const [a, b] = [one, other].map(it => it.getBoundingClientRect());
    return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
})"""


def set_font_size(page, font):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})


def card(page, notation):
    return page.locator(f'#hand [data-card="{notation}"]').last


def expect_pile(page, top, suit):
    expect(page.locator(f'#pile[data-card="{top}"][data-suit="{suit}"]')).to_be_attached()


def settle(page):
    expect(page.locator("#table:not([data-sending], [data-replaying])")).to_be_attached()


def watch_the_deal(page, url):
    """With motion on, a card waits on the stock for its turn, and may fly from under a click."""
    page.goto(url)
    page.wait_for_function("() => document.getAnimations().every(it => it.id !== 'flight')")


def pause_for_ever(page):
    """The others' moves are then acted out until they are skipped, however long that takes."""
    page.evaluate("() => { window.setTimeout = () => 0; }")


def skip(page):
    """Wait for the answer to a move, and go straight to the end of what it brings."""
    page.locator("[data-replaying], #table:not([data-sending])").wait_for(state="attached")
    page.keyboard.press("Shift")
    settle(page)


def prefer(page, **preferences):
    page.evaluate("wanted => Object.assign(document.documentElement.dataset, wanted)", preferences)


def hold_moves(page):
    """Keep each POST waiting. Call `continue_()` or `abort()` on what gathers in the list."""
    held = []

    def hold(route):
        return held.append(route) if route.request.method == "POST" else route.continue_()

    page.route("**/stage/*", hold)
    return held


def next_held(page, held):
    for _ in range(1000):
        if held:
            return held.pop(0)
        page.wait_for_timeout(20)
    raise AssertionError("nothing was posted")


def push(page, url):
    """Fetch a table as a live page does when it hears of a change, and wait until it shows."""
    page.evaluate(
        """url => new Promise(shown => {
            document.addEventListener("table:shown", () => shown(), { once: true });
            htmx.ajax("GET", url, { target: "#table" });
        })""",
        url,
    )


def record(page, expression):
    """Note each new value of an expression as the page changes. Returns a way to read them."""
    page.evaluate(
        f"""() => {{
            window.recorded = [];
            const note = () => {{
                const value = {expression};
                if (value !== recorded.at(-1)) recorded.push(value);
            }};
            const everything = {{ subtree: true, childList: true, attributes: true }};
            new MutationObserver(note).observe(document.body, everything);
            note();
        }}"""
    )
    return lambda: page.evaluate("recorded")
