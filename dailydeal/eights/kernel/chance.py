"""Seeded chance: the SFC64 generator, which gives the same numbers on every machine."""

import hashlib
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .jit import inline, routine

Seed: TypeAlias = int | bytes
Generator: TypeAlias = NDArray[np.uint64]


def generator(seed: Seed) -> Generator:
    """Spread a seed of any size over the generator's 256 bits."""
    material = b"b" + seed if isinstance(seed, bytes) else b"i%x" % seed
    return np.frombuffer(hashlib.sha256(material).digest(), "<u8").astype(np.uint64)


@inline
def below(rng: Generator, bound: int) -> int:
    """A number from 0 up to, but not including, a `bound` of at most 2**30."""
    a, b, c, counter = rng[0], rng[1], rng[2], rng[3]
    word = a + b + counter
    rng[0] = b ^ b >> np.uint64(11)
    rng[1] = c + (c << np.uint64(3))
    rng[2] = (c << np.uint64(24) | c >> np.uint64(40)) + word
    rng[3] = counter + np.uint64(1)
    high: Any = np.int64(word >> np.uint64(32))
    return int(high * bound >> 32)


@routine
def shuffle(rng: Generator, cards: NDArray[np.int8], size: int) -> None:
    for last in range(size - 1, 0, -1):
        other = below(rng, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
