"""Nothing scrolls, collides or is out of reach, on any screen."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from dailydeal.eights import DECK
from tests.browser.felt.helpers import MEETS, SCREENS, ZOOMED, set_font_size
from tests.felt.stage import stage

FAULTS = """() => {
    const faults = [];
    const all = selector => [...document.querySelectorAll(selector)];
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    for (const frame of all("html, main"))
        if (frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight)
            faults.push(`${frame.tagName} scrolls`);

    const parts = all(`.felt-sitter, .felt-name, .felt-detail, .felt-deck, .felt-pile,
        .felt-caption, #prompt, #hand, .felt-title, .felt-own, .felt-tool, .felt .button`)
        .filter(part => part.checkVisibility({ opacityProperty: true }))
        .map(part => ({ part, box: part.getBoundingClientRect() })).filter(({ box }) => box.width);
    const name = part => `${part.closest("[id]").id} ${part.className}`;
    for (const [index, { part, box }] of parts.entries()) {
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight + 1)
            faults.push(`${name(part)} is off the screen`);
        for (const { part: other, box: its } of parts.slice(index + 1)) {
            const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
            const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
            if (across > 1 && down > 1) faults.push(`${name(part)} meets ${name(other)}`);
        }
    }

    for (const held of all(".felt-held")) {
        const box = held.getBoundingClientRect();
        const card = held.querySelector(".card").getBoundingClientRect();
        if (box.width < 24 || box.height < 24) faults.push(`${held.id} is small`);
        const middle = [box.x + box.width / 2, box.y + box.height / 2];
        // Small cards are in large print, whose suit lies lower.
        const foot = card.width < 2.75 * rem ? 0.72 : 0.42;
        const index = [card.x + card.width * 0.2, card.y + card.width * foot];
        for (const point of [middle, index])
            if (!held.contains(document.elementFromPoint(...point)))
                faults.push(`${held.id} is covered`);
    }
    return faults;
}"""


def crowded(players, holding, **options):
    """Seat 0 holds that many cards, the next seat 30 and the rest 6."""
    cards = iter(map(str, [*DECK[::2], *DECK[1::2]] * 2))
    sizes = [holding, 30, *[6] * (players - 2)]
    hands = "/".join(" ".join(next(cards) for _ in range(size)) for size in sizes)
    return stage(hands, next(cards), next(cards), game=1, people=1, **options)


@pytest.mark.parametrize(
    ("players", "holding", "options"),
    [
        (2, 7, {}),
        (3, 20, {"note": "Normal"}),
        (4, 10, {}),
        (4, 30, {"note": "bot playing"}),
        (4, 31, {}),
        (6, 30, {}),
        (7, 14, {"note": "Normal"}),
        (8, 30, {"note": "bot playing"}),
        (8, 8, {"rules": "countdown", "mirrored": 1}),
        (8, 24, {"rules": "countdown"}),
        (6, 8, {"rules": "countdown"}),
        (4, 8, {"rules": "countdown"}),
        (5, 5, {"viewer": "none"}),
    ],
)
def test_the_table_fits_every_screen(desktop, players, holding, options):
    desktop.goto(crowded(players, holding, **options))
    faults = []
    for width, height in SCREENS:
        desktop.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in desktop.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)


def test_long_words_under_the_stock_and_the_pile_do_not_meet(new_page):
    page = new_page(locale="es", viewport={"width": 320, "height": 568})
    page.goto(stage("2H KS/2C/3C/4C", "9D", "4H 5H 6H"))
    expect(page.locator("#pile")).to_contain_text("Diamantes")
    assert page.evaluate(FAULTS) == []


def test_thirty_cards_look_different_from_six(phone):
    phone.goto(crowded(3, 5))
    backs = [phone.locator(f"#seat-{seat} .felt-fan i").count() for seat in (1, 2)]
    assert backs == [30, 6]


def test_a_crowded_countdown_shows_each_count_on_every_screen(desktop):
    desktop.goto(crowded(8, 8, rules="countdown", counts="8 7 6 5 4 3 2 1"))
    counts = desktop.locator(".felt-seat .felt-count b")
    assert counts.all_inner_texts() == list("7654321")
    for width, height in SCREENS:
        desktop.set_viewport_size({"width": width, "height": height})
        assert counts.evaluate_all("all => all.every(b => b.checkVisibility({checkOpacity: true}))")


def test_a_review_shows_the_corner_of_each_of_fifteen_cards_on_the_smallest_phone(new_page):
    page = new_page(phone=True, viewport={"width": 320, "height": 568})
    cards = list(map(str, DECK))
    hands = "/".join(" ".join(cards[seat:45:3]) for seat in range(3))
    page.goto(stage(f"{hands}/{cards[45]}", cards[46], people=1, review="face-up"))
    for hand in ("#hand", "#seat-1", "#seat-2"):
        boxes = [card.bounding_box() for card in page.locator(f"{hand} .card").all()]
        assert len(boxes) == 15
        for box, over in pairwise(boxes):
            assert over["x"] - box["x"] >= 0.36 * box["width"]


def test_the_old_count_does_not_contradict_the_result(phone):
    phone.goto(stage("9D/2C", moves="9D", game=1, rules="countdown", counts="4 4"))
    assert "from 4 to 3" in phone.inner_text("#table")
    assert "Count 4" not in " ".join(phone.inner_text(".felt-own").split())


OUT_OF_REACH = """selector => [...document.querySelectorAll(selector)]
    .filter(part => part.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .filter(part => {
        part.scrollIntoView({ block: "center", inline: "start" });
        const sideways = [...document.querySelectorAll("*")].some(frame => frame.scrollLeft);
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return sideways || left < 0 || right > innerWidth + 1 || bottom < 0 || top > innerHeight;
    })
    .map(part => `${part.closest("[id]").id} ${part.className}`)"""
IN_PLAY = """.felt-seat, .felt-stack, #prompt, .felt-held .card, .felt-own, .felt-tool,
    .felt .button, .felt-hands :is(td, th), .felt-spread .card"""


@pytest.mark.parametrize(("width", "height", "font"), ZOOMED)
def test_large_text_and_zoom_leave_everything_within_the_width(new_page, width, height, font):
    page = new_page(viewport={"width": width, "height": height})
    set_font_size(page, font)
    over = stage("9D/2C KS 3D 4D 5D 6D/AH", moves="9D", game=1)
    for url in (over, stage(review="face-up"), crowded(8, 24), stage("8H 9D/2C/3C/4C", game=1)):
        page.goto(url)
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{font}px"
        assert page.evaluate(OUT_OF_REACH, IN_PLAY) == []
    for opener in ("#held-8H", "[data-key=k]", "[data-key=l]", "[data-key='?']"):
        page.locator(opener).click()
        assert page.evaluate(OUT_OF_REACH, ":popover-open :is(p, li, dd, button, [data-is])") == []
        page.keyboard.press("Escape")


def test_every_card_of_a_whole_deck_can_be_reached_on_the_smallest_phone(new_page):
    page = new_page(phone=True, viewport={"width": 320, "height": 568})
    page.goto(crowded(4, 60))
    assert page.evaluate(OUT_OF_REACH, IN_PLAY) == []
    arena, hand = (page.locator(part).bounding_box() for part in (".felt-middle", "#prompt"))
    assert arena["y"] + arena["height"] <= hand["y"]


def test_eight_scores_fit_the_smallest_phone(new_page):
    page = new_page(phone=True, viewport={"width": 320, "height": 568})
    page.goto(stage(players=8, game=1, earlier=["188 177 166 155 144 133 122 111"]))
    page.get_by_role("button", name="Score sheet").tap()
    expect(page.locator(".felt-scores tfoot td")).to_have_count(8)
    assert page.locator(".felt-scores").evaluate("it => it.scrollWidth <= it.clientWidth")


@pytest.mark.parametrize(
    "position",
    [
        stage("8C 8H 2C 4S 2H/2D 3C/4C 5C/6C 7C", "QD", game=1),
        stage("2H 3H/2D 3C", game=1),
        crowded(8, 8),
    ],
    ids=["a long reason", "a pass", "eight seats"],
)
def test_a_hint_covers_nothing(desktop, position):
    desktop.goto(position)
    desktop.keyboard.press("h")
    hint = desktop.locator("[data-hint]")
    expect(hint).to_be_visible()
    for width, height in [*SCREENS, (390, 700), (1280, 720)]:
        desktop.set_viewport_size({"width": width, "height": height})
        covered = hint.evaluate(
            """hint => [...document.querySelectorAll(".felt-caption, #prompt, #pass, .felt-own")]
                .filter(part => part.checkVisibility({ opacityProperty: true }))
                .filter(part => {
                    const [a, b] = [hint, part].map(it => it.getBoundingClientRect());
                    return a.top < b.bottom - 1 && b.top < a.bottom - 1
                        && a.left < b.right && b.left < a.right;
                })
                .map(part => part.textContent)"""
        )
        assert covered == [], (width, height)


@pytest.mark.parametrize(
    ("position", "button"),
    [
        (stage("9D KS/3D 4D", rules="family", people=1), "#call"),
        (stage("KD 9S/3D 4D", rules="family", people=1), "#call"),
        (stage("2C 5S 6S/2H 3D 4D", rules="action", people=1, moves="2C", viewer=1), "#pass"),
    ],
    ids=["the first card", "the last card", "a pass"],
)
def test_a_lifted_card_keeps_off_the_button_above_it(phone, position, button):
    phone.goto(position)
    phone.locator("[data-fits]").tap(position={"x": 8, "y": 20})
    expect(phone.locator("[data-lifted]")).to_be_attached()
    for width, height in SCREENS:
        phone.set_viewport_size({"width": width, "height": height})
        assert not phone.locator(button).evaluate(MEETS, "#hand .felt-pill"), (width, height)
