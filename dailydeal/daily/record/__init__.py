"""A player's history: totals, streaks and a calendar."""
