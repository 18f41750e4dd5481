"""Things that a player does on the way to somewhere."""

from collections.abc import Callable
from urllib.parse import urlsplit

from testkit.visitor import Page, Visitor

MAIN_BUTTON = "main form[method=post] button"


def link_ending(visitor: Visitor, ending: str) -> str:
    return visitor.page.values(f'main a[href$="{ending}"]', "href")[0]


def shared_link(visitor: Visitor) -> str:
    """The path of the link that the page offers for copying."""
    return urlsplit(visitor.page.values("input[type=url][readonly]", "value")[0]).path


def challenge_link(visitor: Visitor) -> str:
    """The path and query of the link in the text that a result offers for sharing."""
    link = urlsplit(visitor.page.text("#share").split()[-1])
    return f"{link.path}?{link.query}"


def private_link(player: Visitor) -> str:
    player.get("/you/devices/")
    player.submit('form[action$="/link/"]')
    return shared_link(player)


def confirm(visitor: Visitor, path: str, **typed: str) -> Page:
    """Open a page and send its form."""
    visitor.get(path)
    return visitor.submit(MAIN_BUTTON, htmx=False, **typed)


def play_game_out(
    player: Visitor, choose: Callable[[list[str]], str] | None = None, *, htmx: bool = False
) -> None:
    while not player.play_out(choose, htmx=htmx).has("[data-winner]"):
        player.act("next", htmx=htmx)


def open_table(host: Visitor, **typed: object) -> str:
    host.get("/tables/new/")
    return host.submit("[name=seats]", htmx=False, **typed).path


def found_group(founder: Visitor, name: str, nickname: str) -> str:
    founder.get("/groups/")
    return founder.submit("[name=nickname]", name=name, nickname=nickname).path


def join_group(visitor: Visitor, invitation: str, nickname: str) -> None:
    visitor.get(invitation)
    visitor.submit("[name=nickname]", nickname=nickname)
