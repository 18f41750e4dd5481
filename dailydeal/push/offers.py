"""Whether to offer notifications. A cookie says which are on, so that asking costs no query."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts import cookies
from dailydeal.http.links import site_is_on_loopback
from dailydeal.push.models import Subscription

COOKIE = "notify"


def site_can_push() -> bool:
    """Browsers allow it only over https, or on their own machine."""
    return settings.HTTPS or site_is_on_loopback()


def may_offer(request: HttpRequest, wish: str) -> bool:
    """`wish` is "tables" or "daily"."""
    return site_can_push() and wish not in (cookies.read(request, COOKIE) or "")


def wishes_of(subscription: Subscription | None) -> list[str]:
    if subscription is None:
        return []
    has = {"tables": subscription.for_tables, "daily": subscription.reminder_hour is not None}
    return [wish for wish, is_on in has.items() if is_on]


def remember(response: HttpResponse, subscription: Subscription | None) -> None:
    """Such as "tables.daily:en"."""
    wishes = ".".join(wishes_of(subscription))
    cookies.keep(response, COOKIE, f"{wishes}:{subscription.language}" if subscription else "none")


def language_of(request: HttpRequest) -> str:
    """Of this browser's notifications. Empty if they are off."""
    return (cookies.read(request, COOKIE) or "").partition(":")[2]
