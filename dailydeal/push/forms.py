import base64
from datetime import time
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePublicKey
from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.formats import time_format
from django.utils.translation import get_language, gettext, gettext_lazy

from dailydeal.push import keys
from dailydeal.push.services import service_of
from dailydeal.push.subscriptions import Address, Wishes

USUAL_HOUR = 9
AUTH_BYTES, POINT_BYTES = 16, 65

_time_zones = cache(available_timezones)


def _hours() -> list[tuple[int, str]]:
    return [(hour, time_format(time(hour))) for hour in range(24)]


class WishesForm(forms.Form):
    tables = forms.BooleanField(
        required=False,
        label=gettext_lazy("Tables with friends"),
        help_text=gettext_lazy(
            "When you are away and it is your turn, your table has started, "
            "or someone at a move-a-day table wants a rematch"
        ),
    )
    daily = forms.BooleanField(
        required=False,
        label=gettext_lazy("Daily reminder"),
        help_text=gettext_lazy("Skipped once you have played that day’s deal"),
    )
    hour = forms.TypedChoiceField(coerce=int, choices=_hours, label=gettext_lazy("Remind me at"))
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if given["daily"] and given.get("time_zone") not in _time_zones():
            message = gettext("We don’t know this device’s time zone, so we can’t remind you.")
            raise forms.ValidationError(message)
        return given

    def wishes(self) -> Wishes | None:
        """None if they wish for nothing."""
        given, language = self.cleaned_data, get_language() or settings.LANGUAGE_CODE
        if given["daily"]:
            return Wishes(given["tables"], given["hour"], given["time_zone"], language)
        return Wishes(True, None, "", language) if given["tables"] else None


def read_address(posted: QueryDict) -> Address:
    """What a script got from the browser."""
    endpoint, p256dh, auth = (posted.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    if not endpoint:
        raise forms.ValidationError(gettext("Turning notifications on needs JavaScript."))
    if not (service := service_of(endpoint)):
        raise forms.ValidationError(
            gettext(
                "This browser uses a push service that we don’t send to. "
                "Chrome, Edge, Firefox and Safari all work."
            )
        )
    try:
        EllipticCurvePublicKey.from_encoded_point(keys.CURVE, _decoded(p256dh, POINT_BYTES))
        _decoded(auth, AUTH_BYTES)
    except ValueError:
        message = gettext("This browser’s keys for notifications are damaged. Please try again.")
        raise forms.ValidationError(message) from None
    return Address(service, endpoint, p256dh.rstrip("="), auth.rstrip("="))


def _decoded(text: str, size: int) -> bytes:
    bare = text.rstrip("=")
    data = base64.b64decode(bare + "=" * (-len(bare) % 4), altchars=b"-_", validate=True)
    if len(data) != size:
        raise ValueError
    return data
