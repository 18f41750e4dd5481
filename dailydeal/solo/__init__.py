"""The full game against bots, saved in the browser."""
