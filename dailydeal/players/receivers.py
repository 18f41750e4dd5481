"""The limit on new players, which `accounts` cannot import."""

from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest

from accounts import signals
from dailydeal.http import limits


@receiver(signals.player_arriving)
def limit_new_players(request: HttpRequest, **kwargs: Any) -> None:
    limits.spend(limits.NEW_PLAYERS, request)
