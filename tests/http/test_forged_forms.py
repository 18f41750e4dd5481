"""Protection from forged forms, behind a proxy that changes headers."""

import pytest

from accounts.models import Player

TOKEN = "csrfmiddlewaretoken"


def send(visitor, headers, **changed):
    form = visitor.get("/you/devices/").form("main form button")
    return visitor.http.post(form.url, data=form.fields | changed, headers=headers)


def test_a_form_works_when_a_referrer_policy_withholds_its_origin(visitor):
    assert send(visitor, {"Origin": "null", "Sec-Fetch-Site": "same-origin"}).status_code == 302


@pytest.mark.parametrize(
    ("headers", "changed"),
    [
        ({"Origin": "null"}, {}),
        ({"Origin": "null", "Sec-Fetch-Site": "same-site"}, {}),
        ({"Origin": "null", "Sec-Fetch-Site": "cross-site"}, {}),
        ({"Origin": "http://testserver:81", "Sec-Fetch-Site": "same-origin"}, {}),
        ({"Origin": "null", "Sec-Fetch-Site": "same-origin"}, {TOKEN: "x" * 64}),
    ],
)
def test_nothing_else_is_let_through(visitor, headers, changed):
    assert send(visitor, headers, **changed).status_code == 403
    assert not Player.objects.exists()


def test_a_form_whose_cookie_has_gone_is_out_of_date(visitor):
    form = visitor.get("/you/devices/").form("main form button")
    del visitor.http.cookies["csrf-testsite"]

    assert "out of date" in visitor.send(form).text("main")
