"""Copies of a SQLite site with its keys: making them, keeping a few, and putting one back."""

import logging
import os
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from dailydeal.server import database, keys
from dailydeal.server.models import KEYS, require_unchanged

# The day's copy is made this long after midnight, when the rush for the new deal is over.
DAILY_AT = timedelta(hours=4)
DAILY = "daily-????-??-??"

logger = logging.getLogger(__name__)


class Refused(Exception):
    """Its text says why nothing was changed."""


def named(name: str) -> Path:
    return Path(settings.DATA_DIR, "backups", name)


def dated(prefix: str = "") -> Path:
    return named(f"{prefix}{timezone.now():%Y-%m-%dT%H%M%SZ}")


def back_up(folder: Path, *, room_for: int = 1) -> None:
    """Only if its disk has `room_for` that many copies, so as not to fill it by trying."""
    require_unchanged(*KEYS, advice="No backup was made. Use the site's own settings.")
    if folder.exists() and any(folder.iterdir()):
        raise Refused("it is not empty.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(folder.parent).free < room_for * database.sqlite_file().stat().st_size:
        raise Refused("its disk has too little room.")
    # Made under another name, so that half a backup is never taken for a whole one.
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}-") as workspace:
        draft = Path(workspace) / "draft"
        draft.mkdir(mode=0o700)
        # One snapshot, which in WAL mode holds up no writer. Copying the file would tear it.
        connection.cursor().execute("VACUUM INTO %s", [str(draft / settings.SQLITE_FILE)])
        for name in KEYS:
            if key := getattr(settings, name):
                # Not keys.write, which needs hard links. A USB stick or a share may have none.
                (file := keys.file_of(draft, name)).touch(0o600)
                file.write_text(f"{key if isinstance(key, str) else ','.join(key)}\n")
        _flush(*draft.iterdir())
        draft.replace(folder)


def keep_daily() -> None:
    """A chore. Older copies go only once today's is whole."""
    todays = named(f"daily-{timezone.localtime() - DAILY_AT:%Y-%m-%d}")
    if not settings.DAILY_BACKUPS or todays.exists():
        return
    _clear_drafts(DAILY)
    try:
        back_up(todays, room_for=2)  # The site itself must still have room to grow.
    except (Refused, CommandError) as why:
        logger.error("%s is not made yet: %s", todays, why)
        return
    logger.info("Backed up to %s", todays)
    earlier = sorted(set(todays.parent.glob(DAILY)) - {todays}, reverse=True)
    for folder in earlier[settings.DAILY_BACKUPS - 1 :]:
        shutil.rmtree(folder)


def place_before_migration(number: int) -> Path:
    """Cleared for a new copy. Named for a state, so that failing starts cannot fill the disk."""
    folder = named(f"before-migration-{number}")
    _clear_drafts(folder.name)
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def _clear_drafts(names: str) -> None:
    """Those of backups that were killed midway."""
    for workspace in named("").glob(f".{names}-*"):
        shutil.rmtree(workspace)


def restore(backup: Path, *, set_aside: bool) -> Path | None:
    """Make `backup` the site. Returns the folder that has the site that it replaced, if any."""
    if os.geteuid() == 0 and settings.DATA_DIR.stat().st_uid != 0:
        advice = f"Run this as the user who owns {settings.DATA_DIR}."
        raise Refused(f"the site could not open files that root had made. {advice}")
    with ExitStack() as stack:
        try:
            stack.enter_context(database.out_of_use())
        except BlockingIOError:
            raise Refused("the site is running. Stop it first.") from None
        has_site = database.sqlite_file().exists()
        if has_site and not set_aside:
            advice = "Add --set-aside to move it into backups/ first, or use a new DATA_DIR."
            raise Refused(f"{database.sqlite_file()} already holds a site. {advice}")
        workspace = tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".restore-")
        aside = _swap_in(backup, Path(stack.enter_context(workspace)))
    return aside if has_site else None


def _swap_in(backup: Path, workspace: Path) -> Path:
    key_files = [keys.file_of(settings.DATA_DIR, name) for name in KEYS]
    places = {file.name: file for file in key_files}
    # A database that comes alone is far likelier to go with the site's keys than with none.
    has_keys = any((backup / name).is_file() for name in places)
    sources = {name: backup / name if has_keys else file for name, file in places.items()}
    # Last to come and first to go, so that no database is ever beside another's log or keys.
    for end in ("-shm", "-wal", ""):
        places[settings.SQLITE_FILE + end] = Path(f"{database.sqlite_file()}{end}")
        sources[settings.SQLITE_FILE + end] = backup / (settings.SQLITE_FILE + end)
    for name, source in sources.items():
        if source.is_file():
            (workspace / name).touch(0o600)  # not the source's mode, which may be read-only
            shutil.copyfile(source, workspace / name)
    if not _is_whole_site(workspace / settings.SQLITE_FILE):
        raise Refused(f"{backup} has no {settings.SQLITE_FILE} of a site, or a damaged one.")
    _flush(*workspace.iterdir())
    aside = dated("replaced-")
    aside.mkdir(mode=0o700, parents=True)
    for name, place in reversed(places.items()):
        if place.exists():
            shutil.move(place, aside / name)
    for name, place in places.items():
        if (workspace / name).exists():
            shutil.move(workspace / name, place)
    return aside


def _is_whole_site(file: Path) -> bool:
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as copy:
        copy.execute("SELECT 1 FROM accounts_player")
        return copy.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    return False


def _flush(*files: Path) -> None:
    """Or a power cut could leave them empty under their final names."""
    for file in files:
        with file.open("rb+") as opened:
            os.fsync(opened.fileno())
