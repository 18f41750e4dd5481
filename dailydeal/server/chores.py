"""The site's own upkeep, so that a host needs no cron. An app takes part with a chores.run()."""

import logging
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from types import ModuleType

from django.apps import apps
from django.db import connection
from django.utils.module_loading import module_has_submodule
from filelock import FileLock

from dailydeal.server import backups, database

logger = logging.getLogger(__name__)


def all_chores() -> list[Callable[[], bool | None]]:
    of_apps = [module.run for module in chore_modules() if hasattr(module, "run")]
    return [*of_apps, backups.keep_daily]


def chore_modules() -> list[ModuleType]:
    return [
        import_module(f"{app.name}.chores")
        for app in apps.get_app_configs()
        if app.label != "server" and module_has_submodule(app.module, "chores")
    ]


def do_round() -> bool:
    """Run every chore once, and say whether any has more to do. One's failure spares the rest."""
    more = False
    for chore in all_chores():
        try:
            with closing(connection), alone("chores"):
                more |= bool(chore())
        except Exception:
            logger.exception("%s failed, and will be tried again.", chore.__module__)
    return more


@contextmanager
def alone(job: str) -> Iterator[None]:
    """Wait until no other process of the site is doing `job`. One that dies lets go by itself."""
    if connection.vendor == "sqlite":
        with FileLock(f"{database.sqlite_file()}-{job}.lock"):
            yield
        return
    with closing(connection.copy()) as holder:  # The lock lasts as long as this session.
        holder.cursor().execute("SET lock_timeout = 0")
        holder.cursor().execute("SELECT pg_advisory_lock(%s)", [zlib.crc32(job.encode())])
        yield
