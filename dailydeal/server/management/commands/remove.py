from argparse import ArgumentParser
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.urls import Resolver404, resolve

from dailydeal.groups.models import Group
from dailydeal.server.database import require_current_site
from dailydeal.tables.models import Table


class Command(BaseCommand):
    help = "Remove a table or a group, after saying what that deletes."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("url", help="a table's link, or a group's page or invitation")
        parser.add_argument("--yes", "--noinput", action="store_true", help="do not ask")

    def handle(self, *args: Any, url: str, yes: bool, **options: Any) -> None:
        require_current_site()
        found = _at(url)
        self.stdout.write(f"This deletes {_described(found)} Players keep everything else.")
        if not (yes or _is_confirmed()):
            raise CommandError("Nothing was deleted.")
        with transaction.atomic():
            # Locked before what belongs to it, as in every other change.
            for row in type(found).objects.select_for_update().filter(pk=found.pk):
                row.delete()
        self.stdout.write("Deleted.")


def _at(url: str) -> Table | Group:
    url = url.strip().lower()
    try:
        # An address bar shows a link without its https://.
        path = urlsplit(url if "//" in url else f"//{url}").path
        page = resolve(path.rstrip("/") + "/")
    except (Resolver404, ValueError):
        page = None
    with suppress(Table.DoesNotExist, Group.DoesNotExist):
        match (page.app_name, page.kwargs) if page else None:
            case "tables", {"code": code}:
                return Table.objects.get(code=code)
            case "groups", {"group_id": number}:
                return Group.objects.get(pk=number)
            case "groups", {"key": key}:
                return Group.objects.get(invite_key=key)
        raise CommandError("That is not a table's link, nor a group's page or invitation.")
    raise CommandError("There is no such table or group. It may be gone already.")


def _described(found: Table | Group) -> str:
    """Typed names are quoted, so that none can send the terminal a command."""
    if isinstance(found, Group):
        names = ", ".join(repr(member.nickname) for member in found.members.all())
        return f"the group {found.name!r}, its invitation and its list of members: {names}."
    names = ", ".join(repr(place.name) for place in found.seating if place.player_id)
    return f"the table of {names}, its game and its chat (messages: {found.messages.count()})."


def _is_confirmed() -> bool:
    try:
        return input("Type yes to delete it: ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
