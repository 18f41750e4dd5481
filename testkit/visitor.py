"""A visitor with no JavaScript, who knows the site only by its public markup."""

import random
import ssl
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import httpx
from selectolax.lexbor import LexborHTMLParser, LexborNode

_DEFAULT_TLS = ssl.create_default_context()  # slow to load, so shared


@dataclass(frozen=True)
class Form:
    """A form as a browser would send it."""

    url: str
    fields: dict[str, str]
    method: str = "POST"


class Page:
    def __init__(self, response: httpx.Response) -> None:
        self.response = response
        self.status = response.status_code
        self.path = response.url.path
        self.html = response.text

    @cached_property
    def _tree(self) -> LexborHTMLParser:
        return LexborHTMLParser(self.html)

    def all(self, selector: str) -> list[LexborNode]:
        return self._tree.css(selector)

    def has(self, selector: str) -> bool:
        return bool(self.all(selector))

    def one(self, selector: str) -> LexborNode:
        assert self.has(selector), f"no {selector} in {self.status} {self.path}: {self.text()}"
        return self.all(selector)[0]

    def text(self, selector: str = "body") -> str:
        return " ".join(self.one(selector).text().split())

    def values(self, selector: str, attribute: str) -> list[str]:
        return [node.attributes.get(attribute) or "" for node in self.all(selector)]

    def data(self, name: str) -> str:
        """The value of a data attribute: `data("result")` reads [data-result]."""
        return self.one(f"[data-{name}]").attributes[f"data-{name}"] or ""

    @property
    def moves(self) -> list[str]:
        return self.values("button[name=move]:not([disabled])", "value")

    @property
    def actions(self) -> list[str]:
        return self.values("button[name=action]:not([disabled])", "value")

    @property
    def hand(self) -> list[str]:
        return self.values("#hand [data-card]", "data-card")

    @property
    def pile(self) -> tuple[str, str]:
        """The top card, and the suit to follow."""
        return self.values("#pile", "data-card")[0], self.values("#pile", "data-suit")[0]

    def form(self, selector: str, **typed: object) -> Form:
        """What is sent by the button that `selector` finds, or by the form that holds its match."""
        node = self.one(selector)
        form = self._owner(node)
        outside = self.all(f'[form="{form.id}"]') if form.id else []
        fields = _filled_in([*form.css("input, select, textarea"), *outside])
        if node.tag == "button" and (name := node.attributes.get("name")):
            fields[name] = node.attributes.get("value") or ""
        action = node.attributes.get("formaction") or form.attributes.get("action") or ""
        return Form(
            url=str(self.response.url.join(action)),
            fields=fields | {name: str(value) for name, value in typed.items()},
            method=(form.attributes.get("method") or "get").upper(),
        )

    def move_form(self, move: str) -> Form:
        return self.form(f'button[name=move][value="{move}"]')

    def _owner(self, node: LexborNode) -> LexborNode:
        if form_id := node.attributes.get("form"):
            return self.one(f"form#{form_id}")
        while node.tag != "form":
            assert node.parent is not None, "this control is in no form"
            node = node.parent
        return node


def _filled_in(controls: list[LexborNode]) -> dict[str, str]:
    fields = {}
    for control in controls:
        attributes = control.attributes
        name = attributes.get("name")
        if not name or "disabled" in attributes or control.tag == "button":
            continue
        if control.tag == "select":
            option = (control.css("option[selected]") or control.css("option"))[0]
            fields[name] = option.attributes.get("value") or ""
        elif control.tag == "textarea":
            fields[name] = control.text()
        elif attributes.get("type") not in ("checkbox", "radio"):
            fields[name] = attributes.get("value") or ""
        elif "checked" in attributes:
            fields[name] = attributes.get("value", "on") or ""
    return fields


class Visitor:
    """One browser: it keeps its cookies, follows redirects and remembers the page it is on."""

    page: Page

    def __init__(self, http: httpx.Client) -> None:
        self.http = http

    @classmethod
    def of(cls, site_url: str, verify: ssl.SSLContext = _DEFAULT_TLS) -> Self:
        client = httpx.Client(
            base_url=site_url, transport=httpx.HTTPTransport(verify=verify), timeout=60
        )
        return cls(client)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.http.close()

    def get(self, url: str, *, htmx: bool = False) -> Page:
        return self._arrive(self.http.get(url, headers=self._headers(htmx), follow_redirects=True))

    def send(self, form: Form, *, htmx: bool = False) -> Page:
        if form.method == "GET":
            return self.get(str(httpx.URL(form.url, params=form.fields)), htmx=htmx)
        url = httpx.URL(form.url)
        headers = {"Origin": f"{url.scheme}://{url.netloc.decode()}"} | self._headers(htmx)
        return self._arrive(
            self.http.post(url, data=form.fields, headers=headers, follow_redirects=True)
        )

    def submit(self, selector: str, *, htmx: bool = False, **typed: object) -> Page:
        return self.send(self.page.form(selector, **typed), htmx=htmx)

    def move(self, move: str, *, htmx: bool = False) -> Page:
        return self.send(self.page.move_form(move), htmx=htmx)

    def act(self, action: str, *, htmx: bool = False, **typed: object) -> Page:
        return self.submit(f'button[name=action][value="{action}"]', htmx=htmx, **typed)

    def play_out(
        self, choose: Callable[[list[str]], str] | None = None, *, htmx: bool = False
    ) -> Page:
        """Move, by default in a seeded random way, until there is no move to make."""
        choose = choose or random.Random(0).choice
        for _ in range(2000):
            if not self.page.moves:
                return self.page
            self.move(choose(self.page.moves), htmx=htmx)
        raise AssertionError("the hand does not end")

    def _headers(self, htmx: bool) -> dict[str, str]:
        if not htmx:
            return {}
        headers = {"HX-Request": "true"}
        if hasattr(self, "page") and self.page.has("#table[data-hand]"):
            # As the table's script does, so that only new moves come back.
            headers["Table-Seen"] = f"{self.page.data('hand')} {self.page.data('moves')}"
        return headers

    def _arrive(self, response: httpx.Response) -> Page:
        self.page = Page(response)
        assert self.page.status != 500, f"{response.request.method} {response.url} gave a 500"
        return self.page
