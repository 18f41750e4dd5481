"""The table's frame rate while it animates, on a phone's screen with the CPU slowed four times."""

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import is_quick, percentile, print_table, progress, running_server
from testkit import chromium
from testkit.server import Server

SLOWDOWN = 4
FRAME_MS = 1000 / 60
SETTLED = "#table:not([data-sending], [data-replaying])"

# Name, preset, players, and how many cards to draw up to before timing.
TABLES = [
    ("Four players", "classic", 4, 0),
    ("Eight players, action cards", "action", 8, 0),
    ("Eight players, holding 30 cards", "free-draw", 8, 30),
]

# Only frames in which something is in flight count: a table at rest would flatter the figure.
TIME_FRAMES = """() => {
    window.frameTimes = [];
    let [before, wasMoving] = [0, false];
    requestAnimationFrame(function tick(now) {
        if (wasMoving) frameTimes.push(now - before);
        [before, wasMoving] = [now, document.getAnimations().length > 0];
        requestAnimationFrame(tick);
    });
}"""

MOVE = """() => {
    const choices = ["[name=move]:not(#stock)", "[name=move]", "[value=next]", "[value=again]"];
    choices.map(choice => document.querySelector(choice)).find(Boolean).click();
}"""


def sit_down(page: Page, server: Server, preset: str, players: int, holding: int) -> None:
    with server.visitor() as visitor:
        visitor.get("/play/new/")
        visitor.submit("[name=rules]", rules=preset, players=players)
        while len(visitor.page.hand) < holding and "draw" in visitor.page.moves:
            visitor.move("draw")
        for name, value in visitor.http.cookies.items():
            page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
    page.goto(f"{server.url}/play/")


def frame_times(page: Page, moves: int) -> list[float]:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(TIME_FRAMES)
    for _ in range(moves):
        page.wait_for_timeout(500)
        page.evaluate(MOVE)
        page.wait_for_selector(SETTLED, timeout=120_000)
    times: list[float] = page.evaluate("frameTimes")
    return times


def main() -> None:
    quick = is_quick(__doc__)
    rows = []
    with running_server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name, preset, players, holding in TABLES:
            progress(name)
            page = browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True)
            sit_down(page, server, preset, players, holding)
            times = frame_times(page, moves=(8 if quick else 24) // players)
            page.close()
            on_time = sum(time < FRAME_MS * 1.5 for time in times) / len(times)
            rate = 1000 * len(times) / sum(times)
            rows.append(
                [name, len(times), rate, f"{on_time:.0%}", percentile(times, 95), max(times)]
            )
    print_table(
        f"Animation with the CPU slowed {SLOWDOWN} times",
        ["Table", "Frames", "Frames a second", "On time", "p95, ms", "Longest, ms"],
        rows,
    )


if __name__ == "__main__":
    main()
