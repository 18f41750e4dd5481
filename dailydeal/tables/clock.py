"""How long a table waits. Every period runs from its last move."""

from datetime import timedelta

# After this the others may end the game or, before it starts, take over from the host.
ABSENT_AFTER = timedelta(hours=48)
EXPIRES_AFTER = timedelta(days=7)
DELETED_AFTER = timedelta(days=30)
