"""What the players at a table say to one another."""

from dailydeal.tables.changes import changing, require_place

MESSAGE_LENGTH = 200
MESSAGES_KEPT = 100


def say(code: str, player_id: int, text: str) -> None:
    """Changes the table's version but not its step, so nobody's move goes stale."""
    with changing(code) as table:
        place = require_place(table, player_id)
        table.messages.create(
            player_id=player_id, name=place.name, text=text, version=table.version
        )
        table.last_said = table.version
        newest = table.messages.order_by("-version").values("pk")[:MESSAGES_KEPT]
        table.messages.exclude(pk__in=newest).delete()
