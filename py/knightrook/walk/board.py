"""A rectangular board with some squares blocked, and the knight's moves on it."""

from collections.abc import Iterable
from functools import lru_cache

from knightrook.geometry import KNIGHT_STEPS, cell_name

Square = str  # its name, such as "d3"


class Board:
    """The knight jumps over blocked squares, but never lands on one."""

    def __init__(self, width: int, height: int, blocked: Iterable[Square] = ()) -> None:
        self.width = width
        self.height = height
        self.blocked = frozenset(blocked)
        # From each open square, by file and then by rank: this is what sorts the paths.
        self.moves = {
            square: [landing for landing in landings if landing not in self.blocked]
            for square, landings in knight_moves(width, height).items()
            if square not in self.blocked
        }

    def distances(self, start: Square) -> dict[Square, int]:
        """The fewest moves to each square that the knight can reach, nearest first."""
        distance = {start: 0}
        queue = [start]
        for square in queue:
            for landing in self.moves[square]:
                if landing not in distance:
                    distance[landing] = distance[square] + 1
                    queue.append(landing)
        return distance


@lru_cache(maxsize=2)
def knight_moves(width: int, height: int) -> dict[Square, list[Square]]:
    """The moves from each square of an empty board."""
    names = {
        (file, rank): cell_name((file, rank)) for file in range(width) for rank in range(height)
    }
    return {
        name: [
            names[landing]
            for right, up in sorted(KNIGHT_STEPS)
            if (landing := (file + right, rank + up)) in names
        ]
        for (file, rank), name in names.items()
    }
