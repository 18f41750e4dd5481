"""The bots' choices, compiled. They move through the same functions as people."""
