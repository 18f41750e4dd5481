"""The page where notifications are turned on and off, and the service worker that shows them."""

from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from accounts import cookies
from accounts.identity import device_id, locked_player
from dailydeal.http.errors import Problem
from dailydeal.http.links import is_local
from dailydeal.http.request import Request
from dailydeal.push import keys, offers, subscriptions
from dailydeal.push.forms import USUAL_HOUR, WishesForm, read_address
from dailydeal.push.models import Subscription

DAY_SECONDS = 24 * 60 * 60


@require_http_methods(["GET", "HEAD", "POST"])
def notifications(request: Request) -> HttpResponse:
    subscription = Subscription.objects.filter(device=device_id(request)).first()
    way_back = path if is_local(path := request.GET.get("next", "")) else None
    if request.method != "POST":
        form = WishesForm(initial=_as_offered(subscription, request.GET.get("for", "")))
    elif request.POST.get("action") == "renew":
        return _renew(request)
    elif request.POST.get("action") == "turn-off":
        subscriptions.unsubscribe(device_id(request))
        return _confirm(None, way_back)
    elif (form := WishesForm(request.POST)).is_valid():
        try:
            return _confirm(_save(request, form, subscription), way_back)
        except ValidationError as refusal:
            form.add_error(None, refusal)
    context = {
        "form": form,
        "subscription": subscription,
        "public_key": keys.public_key(),
        "site_can_push": offers.site_can_push(),
        "way_back": way_back,
    }
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    response = render(request, "push/notifications.html", context, status=status)
    if cookies.read(request, offers.COOKIE):  # The subscription may have gone since.
        offers.remember(response, subscription)
    return response


@require_safe
@cache_control(private=True, max_age=DAY_SECONDS)
def service_worker(request: Request) -> HttpResponse:
    """At the root, since a worker serves only the paths below its own."""
    asked = request.GET.get("language")
    with override(asked if asked in dict(settings.LANGUAGES) else get_language()):
        offline_page = render_to_string("push/offline.html")
    context = {"offline_page": offline_page, "public_key": keys.public_key()}
    return render(request, "push/service-worker.js", context, "text/javascript; charset=utf-8")


def _as_offered(subscription: Subscription | None, offered: str) -> dict[str, object]:
    wishes = [*offers.wishes_of(subscription), offered]
    if not (subscription or offered):
        wishes = ["tables", "daily"]
    hour = subscription.reminder_hour if subscription else None
    return {
        "tables": "tables" in wishes,
        "daily": "daily" in wishes,
        "hour": USUAL_HOUR if hour is None else hour,
        "time_zone": subscription.time_zone if subscription else "",
    }


def _save(request: Request, form: WishesForm, earlier: Subscription | None) -> Subscription | None:
    wishes = form.wishes()
    if wishes is None:
        subscriptions.unsubscribe(device_id(request))
        return None
    if earlier and not request.POST.get("endpoint"):  # With no script, only the wishes can change.
        address = subscriptions.address_of(earlier)
    else:
        address = read_address(request.POST)
    with transaction.atomic():
        return subscriptions.subscribe(locked_player(request), device_id(request), address, wishes)


def _renew(request: Request) -> HttpResponse:
    """From the service worker, which wants no page back."""
    try:
        subscriptions.readdress(device_id(request), read_address(request.POST))
    except ValidationError as refusal:
        raise Problem(_("Nothing was changed"), refusal.messages[0]) from None
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _confirm(subscription: Subscription | None, way_back: str | None) -> HttpResponse:
    query = {"done": "on" if subscription else "off"} | ({"next": way_back} if way_back else {})
    response = HttpResponseRedirect(reverse("push:notifications", query=query))
    offers.remember(response, subscription)
    return response
