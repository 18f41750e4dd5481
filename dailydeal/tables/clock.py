"""How long a table waits. Every period runs from its last move."""

from datetime import datetime, timedelta

from django.utils import timezone

# After this the others may end the game or, before it starts, take over from the host.
ABSENT_AFTER = timedelta(hours=48)
EXPIRES_AFTER = timedelta(days=7)
DELETED_AFTER = timedelta(days=30)


def kept_since() -> datetime:
    """A table with no move since then is gone, whether or not the clean-up has run."""
    return timezone.now() - DELETED_AFTER
