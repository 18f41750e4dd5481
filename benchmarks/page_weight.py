"""What a first visit to each page moves, with an empty cache, and whether its layout shifts."""

import sys
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks.harness import is_quick, print_table, progress, running_server
from testkit import chromium, tour

MOST_BYTES = 100_000
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": -1}
LAYOUT_SHIFT = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


@dataclass
class Visit:
    requests: int = 0
    bytes: int = 0
    elsewhere: int = 0
    shift: float = 0

    @property
    def passes(self) -> bool:
        return self.bytes <= MOST_BYTES and not self.elsewhere and not self.shift


def first_visit(browser: Browser, stop: tour.Stop) -> Visit:
    visit = Visit()

    def on_request(event: dict[str, Any]) -> None:
        address = urlsplit(event["request"]["url"])
        if address.scheme != "data":
            visit.requests += 1
            visit.elsewhere += address.netloc != urlsplit(stop.url).netloc

    def on_finished(event: dict[str, Any]) -> None:
        visit.bytes += int(event["encodedDataLength"])  # as sent: compressed, with its headers

    with browser.new_context(
        viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True
    ) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.on("Network.requestWillBeSent", on_request)
        devtools.on("Network.loadingFinished", on_finished)
        devtools.send("Network.enable")
        # On a slow line the page is painted before its pictures and scripts arrive, as on a phone.
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        stop.open_in(page)
        page.wait_for_timeout(500)
        visit.shift = page.evaluate(LAYOUT_SHIFT)

    # A headless browser has no tab or home screen, and so asks for neither of these.
    for link in stop.visitor.get(stop.url).values("link[rel=icon], link[rel=manifest]", "href"):
        visit.requests += 1
        visit.bytes += stop.visitor.http.get(link).num_bytes_downloaded
    return visit


def main() -> None:
    stops = tour.front_pages if is_quick(__doc__) else tour.whole_tour
    visits = {}
    with running_server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for stop in stops(server.visitor):
            progress(stop.name)
            visits[stop.name] = first_visit(browser, stop)
    print_table(
        f"A first visit (at most {MOST_BYTES // 1000} KB, no other site, no layout shift)",
        ["Page", "KB", "Requests", "To other sites", "Layout shift"],
        (
            [name, visit.bytes / 1000, visit.requests, visit.elsewhere, f"{visit.shift:.4f}"]
            for name, visit in visits.items()
        ),
    )
    if missed := [name for name, visit in visits.items() if not visit.passes]:
        sys.exit(f"Over budget: {', '.join(missed)}")


if __name__ == "__main__":
    main()
