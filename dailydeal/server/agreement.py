"""Nodes that share a database must share their keys and their clock."""

from django.conf import settings
from django.utils.crypto import salted_hmac

from dailydeal.server.models import SharedSetting

WHAT_WOULD_BREAK = {
    "SECRET_KEY": "players would be signed out and their saved games unreadable",
    "DEAL_KEY": "nodes would not agree on the deals to come",
    "TIME_ZONE": "nodes would not agree on when the day changes",
}


def disagreements() -> list[str]:
    """The names of our settings that differ from what the database has recorded."""
    recorded = SharedSetting.objects.order_by("name")
    return [row.name for row in recorded if row.fingerprint not in _accepted(row.name)]


def record() -> None:
    """Make our settings the ones that other nodes must have."""
    for name in WHAT_WOULD_BREAK:
        fingerprint = _fingerprint(getattr(settings, name))
        SharedSetting.objects.update_or_create(name=name, defaults={"fingerprint": fingerprint})


def explain(name: str) -> str:
    return f"{name} differs from the one this database was served with: {WHAT_WOULD_BREAK[name]}."


def _accepted(name: str) -> set[str]:
    earlier = settings.SECRET_KEY_FALLBACKS if name == "SECRET_KEY" else []
    return {_fingerprint(value) for value in [getattr(settings, name), *earlier]}


def _fingerprint(value: str | bytes) -> str:
    return salted_hmac(__name__, "fingerprint", secret=value, algorithm="sha256").hexdigest()
