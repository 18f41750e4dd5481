import pytest

from accounts.models import Device, Player
from testkit.steps import confirm
from tests.accounts.helpers import follow, link_devices, player_of, private_link


def test_the_link_makes_another_browser_the_same_player(phone, laptop):
    page = link_devices(phone, laptop)

    assert player_of(laptop) == player_of(phone) == Player.objects.get()
    assert page.text("h1") == player_of(phone).name


def test_the_link_comes_with_a_qr_code_and_stays_the_same(phone):
    ask_for_link = phone.get("/you/devices/").form("main form button")
    link = private_link(phone)

    assert phone.send(ask_for_link).values("#link", "value") == [link]
    assert phone.page.has(".qr svg")


def test_a_preview_of_the_link_changes_nothing(phone, laptop):
    page = laptop.get(private_link(phone))

    assert player_of(phone).name in page.text("h1")
    assert player_of(laptop) is None


def test_the_link_is_kept_from_caches_referrers_and_search_engines(phone, laptop):
    link = private_link(phone)

    for page in (phone.page, laptop.get(link)):
        assert "no-store" in page.response.headers["Cache-Control"]
        assert page.response.headers["Referrer-Policy"] == "strict-origin"
        assert "noindex" in page.values("meta[name=robots]", "content")[0]


def test_confirming_twice_is_harmless(phone, laptop):
    form = laptop.get(private_link(phone)).form("main form button")
    laptop.send(form)

    assert laptop.send(form).status == 200
    assert Device.objects.count() == 2
    assert "already" in laptop.get(form.url).text("h1")


def test_the_link_is_a_recovery_key_for_a_browser_that_lost_its_cookies(phone):
    link, player = private_link(phone), player_of(phone)
    phone.http.cookies.clear()

    assert phone.get("/you/").text("h1") == "A new face"
    assert confirm(phone, link).text("h1") == player.name


def test_two_players_become_one_on_all_their_devices(phone, laptop, new_visitor):
    tablet = new_visitor()
    link_devices(laptop, tablet)
    laptops_link, elder = private_link(laptop), player_of(laptop)

    assert elder.name in laptop.get(private_link(phone)).text("main form")
    laptop.submit("main form button")

    assert player_of(tablet) == player_of(laptop) == player_of(phone) == Player.objects.get()
    assert player_of(phone).created_at == elder.created_at
    assert new_visitor().get(laptops_link).status == 404


def test_replacing_the_link_kills_it_and_signs_the_others_out(phone, laptop, new_visitor):
    link_devices(phone, laptop)
    old_link, player = private_link(phone), player_of(phone)
    intruder = new_visitor()
    half_done = intruder.get(old_link).form("main form button")

    assert "Your other browser" in follow(phone, "Replace your link").text("main")
    phone.submit("main form button")

    assert (player_of(phone), player_of(laptop)) == (player, None)
    assert "no longer works" in intruder.send(half_done).text("h1")
    assert player_of(intruder) is None
    assert link_devices(phone, laptop).text("h1") == player.name


def test_a_signed_out_browser_cannot_delete_and_is_not_told_that_it_did(phone, laptop):
    link_devices(phone, laptop)
    deletion = laptop.get("/you/delete/").form("main form button")
    confirm(phone, "/you/devices/new-link/")

    assert "deleted" not in laptop.send(deletion).text("main")
    assert player_of(phone) is not None


def test_one_browser_can_be_signed_out(phone, laptop):
    link_devices(phone, laptop)
    phone.get("/you/devices/")
    follow(phone, "Sign out browser 2")
    phone.submit("main form button")

    assert player_of(laptop) is None
    assert player_of(phone) is not None


def test_nobody_else_can_sign_a_browser_out(phone, laptop):
    private_link(phone)
    private_link(laptop)

    confirm(laptop, follow(phone, "Sign out this browser").path)

    assert Device.objects.count() == 2


@pytest.mark.parametrize("key", ["x" * 26, "x" * 5000, "%00", "%20", "ключ", "None"])
def test_a_dead_link_says_so(visitor, key):
    Player.objects.create()
    page = visitor.get(f"/link/{key}/")

    assert page.status == 404
    assert "no longer works" in page.text("h1")


@pytest.mark.parametrize(
    "mangle",
    [
        str,
        str.upper,
        lambda link: f"  <{link}>. ",
        lambda link: f"{link}?utm_source=chat",
        lambda link: link.split("/")[-2],
    ],
)
def test_a_link_can_be_pasted_however_it_travelled(phone, laptop, mangle):
    laptop.get("/you/devices/")
    page = laptop.submit("input[name=link]", link=mangle(private_link(phone)))

    assert page.text("h1") == f"Play here as {player_of(phone).name}?"


def test_a_pasted_link_that_is_dead_stays_in_its_field(visitor):
    visitor.get("/you/devices/")
    page = visitor.submit("input[name=link]", link="https://example.org/link/abc/")

    assert "incomplete" in page.text("[role=alert]")
    assert page.values("input[name=link]", "value") == ["https://example.org/link/abc/"]


def test_no_link_on_the_page_carries_the_key(visitor, new_visitor):
    link = private_link(visitor)

    addresses = new_visitor().get(link).values("a[href]", "href")

    assert "/settings/?next=/" in addresses
    assert not any(link.split("/")[-2] in address for address in addresses)
