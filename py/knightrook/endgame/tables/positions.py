"""Sets of positions that span a group's slices, and a distance for each position in them."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from operator import and_, xor

from knightrook.endgame.tables.bits import Bits


class Positions(tuple[Bits, ...]):
    """A set of positions: one int for each slice of a group."""

    __slots__ = ()

    def __or__(self, other: "Positions") -> "Positions":
        # `bits | 0` would copy all the bits.
        return Positions([a | b if a and b else a or b for a, b in zip(self, other, strict=True)])

    def __and__(self, other: "Positions") -> "Positions":
        return Positions(map(and_, self, other))

    def __xor__(self, other: "Positions") -> "Positions":
        return Positions(map(xor, self, other))

    def __sub__(self, other: "Positions") -> "Positions":
        # Not `self & ~other`: negative ints are slow.
        return Positions(map(xor, self, map(and_, self, other)))

    def __bool__(self) -> bool:
        return any(self)

    def emptied(self) -> "Positions":
        return Positions(repeat(0, len(self)))


class Distances:
    """A distance to mate, or none, for every position, as *bit planes*.

    A position's code is its distance plus 1, or 0 for none. Plane i is the set of positions
    whose code has bit i.
    """

    def __init__(self, planes: Iterable[Positions] = ()) -> None:
        self.planes = list(planes)

    def record(self, distance: int, positions: Positions) -> None:
        if not positions:
            return
        code = distance + 1
        self.planes += [positions.emptied()] * (code.bit_length() - len(self.planes))
        for bit in range(code.bit_length()):
            if code >> bit & 1:
                self.planes[bit] |= positions

    def layers(self, within: Positions) -> Iterator[Positions]:
        """Those of `within` at distance 0, then 1, and so on while any are left."""
        none = within.emptied()
        distance = 0
        # Split by the highest plane first, so that the smallest codes come out first.
        unsplit = [(0, len(self.planes), within)]
        while unsplit:
            code, bit, members = unsplit.pop()
            while bit and members:
                bit -= 1
                if higher := members & self.planes[bit]:
                    unsplit.append((code | 1 << bit, bit, higher))
                    members ^= higher
            if code and members:
                yield from repeat(none, code - 1 - distance)
                yield members
                distance = code

    def packed(self, index: int, slice_bytes: int) -> bytes:
        """One slice's planes end to end, without the empty ones at the top."""
        planes = [plane[index] for plane in self.planes]
        while planes and not planes[-1]:
            planes.pop()
        return b"".join([plane.to_bytes(slice_bytes, "little") for plane in planes])

    @classmethod
    def unpacked(cls, slices: list[bytes], slice_bytes: int) -> "Distances":
        return cls(
            Positions([int.from_bytes(data[i : i + slice_bytes], "little") for data in slices])
            for i in range(0, max(map(len, slices)), slice_bytes)
        )
