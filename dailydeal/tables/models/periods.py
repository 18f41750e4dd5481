"""How long things last at a table, whether or not the chores have run."""

from datetime import timedelta

# These run from the last move.
LIVE_PATIENCE = timedelta(seconds=60)  # At a live table, the others may then go on without someone.
ABSENT_AFTER = timedelta(hours=48)  # Likewise at a slow one. At either, they may end the game.
EXPIRES_AFTER = timedelta(days=7)
DELETED_AFTER = timedelta(days=30)

# For someone with no JavaScript, whose page cannot say that it is open.
HERE_AFTER_ACTING = timedelta(minutes=3)

# A page that is drawn within this time of a reaction is given it to show.
REACTION_LASTS = timedelta(seconds=30)
