"""Addresses of the site's own pages, and the private ones that are keys in themselves."""

import logging
import re
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

_PRIVATE_PATH = re.compile(r"/(t|link|join)/[^/\s]+", re.IGNORECASE)
_QUERY = re.compile(r"\?\w+=\S+")  # may hold a challenge, or such a path as a way back


@lru_cache(maxsize=1024)
def url(name: str, /, *args: object, **kwargs: object) -> str:
    """The path of a named page. Remembered, since every page asks for the same dozen."""
    return reverse(name, args=args, kwargs=kwargs)


def absolute(path: str) -> str:
    """A link that works outside the site: in a message, or as a QR code."""
    return f"{settings.SITE_URL}{path}"


def see_other(address: str) -> HttpResponseRedirect:
    return HttpResponseRedirect(address, status=HTTPStatus.SEE_OTHER)


def site_is_on_loopback() -> bool:
    """Whether such links open only on the machine that serves them."""
    return urlsplit(settings.SITE_URL).hostname in ("127.0.0.1", "::1", "localhost")


def redirect_done(what: str, url_name: str, *args: object) -> HttpResponseRedirect:
    """After a POST, go to a page that confirms it. The page has the words for each `what`."""
    return HttpResponseRedirect(reverse(url_name, args=args, query={"done": what}))


def is_local(path: str) -> bool:
    """Whether a way back that a visitor has given leads to this site."""
    is_plain = path.startswith("/") and path.isprintable() and len(path) < 200
    return is_plain and url_has_allowed_host_and_scheme(path, allowed_hosts=None)


def is_private(path: str) -> bool:
    """Whether the address is the key to a table, a group or a player."""
    return _PRIVATE_PATH.match(path) is not None


class ScrubbingFormatter(logging.Formatter):
    """Keeps private links out of the log, tracebacks included."""

    def format(self, record: logging.LogRecord) -> str:
        return _QUERY.sub("?…", _PRIVATE_PATH.sub(r"/\1/…", super().format(record)))
