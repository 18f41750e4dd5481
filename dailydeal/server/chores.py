"""The site's own upkeep, so that a host needs no cron. An app takes part with a chores.run()."""

import logging
from collections.abc import Callable
from importlib import import_module

from django.apps import apps
from django.db import connection
from django.utils.module_loading import module_has_submodule

from dailydeal.server.locks import alone

logger = logging.getLogger(__name__)

# Returns True if it has more to do at once.
Chore = Callable[[], bool | None]


def all_chores() -> list[Chore]:
    return [
        import_module(f"{app.name}.chores").run
        for app in apps.get_app_configs()
        if app.label != "server" and module_has_submodule(app.module, "chores")
    ]


def do_round() -> bool:
    """Run every chore once, and say whether any has more to do. One's failure spares the rest."""
    more = False
    for chore in all_chores():
        try:
            with alone("chores"):
                more |= bool(chore())
        except Exception:
            logger.exception("%s failed, and will be tried again.", chore.__module__)
        finally:
            connection.close()
    return more
