"""The way in from Python to Easy and Normal."""

from dailydeal.eights.kernel.chance import Generator
from dailydeal.eights.kernel.jit import entry
from dailydeal.eights.kernel.state import HandState

from .textbook import easy, normal

EASY, NORMAL = range(2)


@entry
def by_rule_of_thumb(level: int, seen: HandState, rng: Generator) -> int:
    return easy(seen, rng) if level == EASY else normal(seen)
