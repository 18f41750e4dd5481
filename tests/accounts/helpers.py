"""Steps that a visitor takes through the pages about themselves."""

from accounts import personal_data
from accounts.keys import new_key
from accounts.models import Player
from testkit.cookies import device_of
from testkit.steps import confirm


def player_of(visitor):
    return Player.objects.filter(devices=device_of(visitor)).first()


def follow(visitor, text):
    """Follow the link on the page whose label or text starts with these words."""
    for link in visitor.page.all("main a"):
        if (link.attributes.get("aria-label") or link.text().strip()).startswith(text):
            return visitor.get(link.attributes["href"])
    raise AssertionError(f"no link {text!r} in: {visitor.page.text('main')}")


def private_link(visitor):
    """The visitor's link, asked for if need be, which also makes them a player."""
    if not visitor.get("/you/devices/").has("#link"):
        visitor.submit("main form button")
    return visitor.page.values("#link", "value")[0]


def link_devices(first, second):
    return confirm(second, private_link(first))


def put_cookie(visitor, name, value):
    visitor.http.cookies.set(name, value, domain="testserver.local")


def settle_in(visitor, theme="dark"):
    """Become a player with a saved game and a setting. Gives their `belongings`."""
    private_link(visitor)
    visitor.move(visitor.get("/play/").moves[0])
    visitor.get("/settings/?next=/you/")
    visitor.submit("[name=theme]", theme=theme)
    return belongings(visitor)


def belongings(visitor):
    you, game = visitor.get("/you/"), visitor.get("/play/")
    return {"name": you.text("h1"), "theme": you.data("theme"), "game": (game.hand, game.pile)}


def delete_data(player):
    """As from one of the player's browsers."""
    device = player.devices.first() or player.devices.create(id=new_key())
    assert personal_data.erase_own(device.id, receipt=new_key())
