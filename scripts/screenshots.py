"""Retakes the README's pictures, in docs/images/: `python -m scripts.screenshots`."""

import random
from base64 import b64encode
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from playwright.sync_api import Browser

from scripts.studio import show, studio
from testkit import tour
from testkit.server import CHECKOUT, Server
from testkit.tour import Stop

HERE = Path(__file__).parent
IMAGES = CHECKOUT / "docs" / "images"
PHONE, DESKTOP = (390, 800), (1280, 800)
QUALITY = 80


def shoot(
    browser: Browser,
    stop: Stop,
    size: tuple[int, int] = PHONE,
    theme: Literal["light", "dark"] = "light",
) -> str:
    """A screenshot as a data URL."""
    with browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=2,
        color_scheme=theme,
        reduced_motion="reduce",
    ) as context:
        page = context.new_page()
        stop.open_in(page)
        page.wait_for_timeout(500)
        return f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"


def a_winner(server: Server) -> Stop:
    """Someone who went out in today's deal."""
    for seed in count():
        visitor = server.visitor()
        visitor.get("/")
        if int(visitor.play_out(random.Random(seed).choice).data("result")) > 0:
            break
    return Stop("result", visitor, visitor.page.path)


def a_handsome_hand(server: Server) -> Stop:
    """A full game, with an eight and two court cards to show off."""
    while True:
        visitor = server.visitor()
        ranks = {card[0] for card in visitor.get("/play/").hand}
        if {"8", "Q", "K"} <= ranks:
            return Stop("full game", visitor, "/play/")


def scenes(browser: Browser, server: Server) -> dict[str, list[str]]:
    winner = a_winner(server)
    review = winner.visitor.page.values('a[href$="/review/"]', "href")[0]
    lobby = next(stop for stop in tour.friends_table(server.visitor) if stop.name == "lobby")
    return {
        "table": [
            shoot(browser, a_handsome_hand(server), DESKTOP),
            shoot(browser, Stop("today", server.visitor(), "/")),
        ],
        "phones": [
            shoot(browser, winner),
            shoot(browser, Stop("review", winner.visitor, f"{review}?face_up=1")),
            shoot(browser, Stop("board", winner.visitor, "/board/"), theme="dark"),
            shoot(browser, lobby),
        ],
    }


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, studio() as page:
        server = Server(Path(folder), SITE_URL="http://eights.example")
        server.run("demo_crowd", str(server.data_dir))
        assert page.context.browser
        with server:
            pictures = scenes(page.context.browser, server)
        for name, shots in pictures.items():
            show(page, (HERE / "screens.html").read_text(), 1760, 880, shots=shots)
            page.screenshot(path=IMAGES / f"{name}.jpg", quality=QUALITY)
        show(page, (HERE / "deck.html").read_text(), 1760, 700)
        page.screenshot(path=IMAGES / "deck.jpg", quality=QUALITY)


if __name__ == "__main__":
    main()
