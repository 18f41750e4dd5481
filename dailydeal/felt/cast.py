"""The bots, in the order in which they take seats."""

from dailydeal.felt.table import Sitter

BOTS = tuple(Sitter(name) for name in ("Ivy", "Clyde", "Bea", "Carmen", "Tito", "Luna", "Otis"))
