"""What reaches Django's threads, and what is turned away before them."""

import asyncio
import threading
from dataclasses import astuple

import httpx
import pytest
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse

from accounts.cookies import full_name
from dailydeal.appearance.preferences import Preferences
from dailydeal.http import limits, long_work
from dailydeal.server import pool


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    monkeypatch.setattr(pool, "WAIT_SECONDS", 600)


@pytest.fixture
def django():
    """Stands in for Django's handler. It answers once `free` is set, and keeps what it `saw`."""

    def django(environ, start_response):
        django.saw.append(environ)
        django.free.wait(30)
        start_response("200 OK", [])
        return HttpResponse()

    django.saw, django.free = [], threading.Event()
    return django


def client_of(django):
    return httpx.AsyncClient(transport=httpx.ASGITransport(pool.Pool(django)), base_url="http://a")


def test_half_a_form_is_not_taken_for_a_whole_one(django):
    messages = [{"type": "http.request", "body": b"move=8", "more_body": True}]

    async def receive():
        return messages.pop() if messages else {"type": "http.disconnect"}

    scope = {"method": "POST", "path": "/", "query_string": b"", "scheme": "http", "headers": []}
    asyncio.run(pool.Pool(django)(scope | {"client": None, "server": ("a", 80)}, receive, None))
    assert django.saw == []


def test_repeated_headers_are_joined_and_a_look_alike_is_dropped(django):
    django.free.set()
    headers = [("Cookie", "a=1"), ("Cookie", "b=2"), ("HX_Request", "true")]
    asyncio.run(client_of(django).get("/ñ", headers=headers))
    (environ,) = django.saw
    assert environ["HTTP_COOKIE"] == "a=1; b=2"
    assert environ["PATH_INFO"].encode("latin-1").decode() == "/ñ"
    assert "HTTP_HX_REQUEST" not in environ


def test_a_full_queue_says_to_try_again(django, monkeypatch):
    monkeypatch.setattr(pool, "MAX_WAITING", 2)

    async def rush():
        client = client_of(django)
        answers = asyncio.as_completed([client.get("/") for _ in range(3)])
        refused = await next(answers)
        django.free.set()
        return [refused, *[await answer for answer in answers]]

    answers = asyncio.run(rush())
    assert [answer.status_code for answer in answers] == [503, 200, 200]
    assert "try again" in answers[0].text


def test_a_request_that_has_waited_too_long_is_not_run(django, monkeypatch):
    monkeypatch.setattr(pool, "WAIT_SECONDS", -1)
    assert asyncio.run(client_of(django).get("/")).status_code == 503
    assert django.saw == []


def test_a_refusal_is_in_the_language_that_the_player_picked(django, monkeypatch):
    monkeypatch.setattr(pool, "MAX_WAITING", 0)

    def refusal(accepted, cookie=""):
        headers = {"Accept-Language": accepted, "Cookie": cookie}
        return asyncio.run(client_of(django).get("/", headers=headers)).text

    picked = f"{full_name('look')}={'.'.join(astuple(Preferences(language='fr')))}"
    assert refusal("de", picked) == refusal("fr") != refusal("de")
    assert refusal("de", "django_language=es") == refusal("de")


def test_long_work_leaves_the_threads_to_other_requests(settings):
    settings.RATE_LIMITS = False
    free, begun = threading.Event(), []

    def django(environ, start_response):
        request, response = WSGIRequest(environ), HttpResponse("done")
        if request.path == "/long":
            try:
                long_work.begin(limits.REVIEWS, request)
                begun.append(threading.current_thread())
                assert free.wait(60)
            except long_work.PutOff as put_off:
                response = put_off.response(request)
        start_response("200 OK", [])
        return response

    async def rush():
        client = client_of(django)
        long = [asyncio.create_task(client.get("/long")) for _ in range(2 * pool.THREADS)]
        while not begun:
            await asyncio.sleep(0.01)
        quick = await client.get("/")
        free.set()
        return [quick, *await asyncio.gather(*long)]

    assert {answer.text for answer in asyncio.run(rush())} == {"done"}
    assert len(set(begun)) == 1
