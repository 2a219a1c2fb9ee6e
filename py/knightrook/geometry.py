"""Squares and steps on a rectangular board. Files and ranks count from 0, at a1."""

import re

from knightrook.errors import InputError
from knightrook.text import clean, quoted

Cell = tuple[int, int]  # file, rank
Step = tuple[int, int]  # files to the right, ranks up

FILE_NAMES = "abcdefghijklmnopqrstuvwxyz"

KNIGHT_STEPS: tuple[Step, ...] = (
    (-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1),
)  # fmt: skip
STRAIGHT_STEPS: tuple[Step, ...] = ((-1, 0), (0, -1), (0, 1), (1, 0))
DIAGONAL_STEPS: tuple[Step, ...] = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def cell_name(cell: Cell) -> str:
    return f"{FILE_NAMES[cell[0]]}{cell[1] + 1}"


def parse_cell(text: str, field: str, width: int = 8, height: int = 8) -> Cell:
    """The square that `text` names, such as "d3", on a board of this size."""
    name = clean(text, field).strip(",;. ")
    parts = re.fullmatch(r"([a-z]) ?([0-9]{1,4})", name.lower())
    if not parts:
        raise InputError(
            f"{quoted(name)} is not a square: write a file and a rank, as in d3.", field
        )
    file, rank = FILE_NAMES.index(parts[1]), int(parts[2]) - 1
    if file >= width or not 0 <= rank < height:
        corner = cell_name((width - 1, height - 1))
        raise InputError(
            f"{parts[1]}{parts[2]} is off the board, which runs from a1 to {corner}.", field
        )
    return file, rank
