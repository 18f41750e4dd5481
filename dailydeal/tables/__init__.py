"""Friends' tables, with chat and live updates."""
