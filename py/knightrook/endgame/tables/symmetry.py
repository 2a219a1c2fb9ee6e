"""The board's eight symmetries, applied to a square or to a whole set of positions.

A symmetry is a sum of the three reflections, which are made in this order.
"""

from functools import cache, lru_cache

from knightrook.endgame.rules import Square
from knightrook.endgame.tables.bits import Bits, pattern, repeated

Symmetry = int
MIRROR_FILES, MIRROR_RANKS, TRANSPOSE = REFLECTIONS = 1, 2, 4


@cache
def images(symmetry: Symmetry) -> tuple[Square, ...]:
    """Where each square goes."""
    flip = (7 if symmetry & MIRROR_FILES else 0) | (56 if symmetry & MIRROR_RANKS else 0)
    squares = [square ^ flip for square in range(64)]
    return tuple(s % 8 * 8 + s // 8 if symmetry & TRANSPOSE else s for s in squares)


def into_triangle(square: Square) -> Symmetry:
    """The symmetry that takes `square` into the triangle a1-d1-d4."""
    mirrors = MIRROR_FILES * (square % 8 > 3) + MIRROR_RANKS * (square // 8 > 3)
    image = images(mirrors)[square]
    return mirrors + TRANSPOSE * (image // 8 > image % 8)


@lru_cache(maxsize=64)
def _swaps(reflection: Symmetry, axes: int, length: int) -> list[tuple[int, Bits]]:
    """A reflection as swaps: a distance, and the bits that trade with those that far above them.

    A square's number is three bits of file and three of rank. A mirror inverts three of them,
    one swap each; a transposition exchanges each file bit with its rank bit.
    """
    swaps = []
    for file_bit, rank_bit in ((1, 8), (2, 16), (4, 32)):
        gained = file_bit if reflection == MIRROR_FILES else rank_bit
        lost = file_bit if reflection == TRANSPOSE else 0
        lower = {square for square in range(64) if square & (gained | lost) == lost}
        swaps += [
            ((gained - lost) << 6 * axis, repeated(pattern(axis, lower), length))
            for axis in range(axes)
        ]
    return swaps


def reflected(bits: Bits, reflection: Symmetry, axes: int, length: int) -> Bits:
    """`bits` after one reflection. `length`, in bytes, may cover several sets end to end."""
    if bits:
        for distance, lower in _swaps(reflection, axes, length):
            differing = (bits >> distance ^ bits) & lower
            bits ^= differing | differing << distance
    return bits


def restored(data: bytes, symmetry: Symmetry, axes: int) -> bytes:
    """Sets in bytes, end to end, as they were before `symmetry`."""
    if not symmetry or not data:
        return data
    bits = int.from_bytes(data, "little")
    for reflection in reversed(REFLECTIONS):
        if symmetry & reflection:
            bits = reflected(bits, reflection, axes, len(data))
    return bits.to_bytes(len(data), "little")
