"""Boards and squares as people write them, for the page, the command and the API alike."""

import re
from collections.abc import Iterable

from knightrook.errors import InputError
from knightrook.geometry import FILE_NAMES, cell_name, parse_cell
from knightrook.text import clean, quoted, whole_number, words
from knightrook.walk.board import Board, Square

Size = int | str | tuple[int, int]

MAX_SIDE = len(FILE_NAMES)

_KNIGHT = r"(?:n|kt|\u2658|\u265e)"
_SQUARE = r"[a-z][0-9]+"
_TARGET_LABELS = ("to", "target", "end")


def parse_board(size: Size = 8, block: str | Iterable[str] = ()) -> Board:
    width, height = _parse_size(size)
    blocked = [
        cell_name(parse_cell(name, "block", width, height))
        for text in ([block] if isinstance(block, str) else block)
        for name in square_names(text, "block")
    ]
    return Board(width, height, blocked)


def _parse_size(size: Size) -> tuple[int, int]:
    """Width and height, from 8, "8", "10x6", "10 by 6" or (10, 6)."""
    text = clean(str(size), "size").strip("()[]")
    sides = re.split(r"x|\u00d7|\*|by|(?<=\d)[, ] ?(?=\d\d?$)", text.lower())
    if len(sides) > 2 or not all(re.search(r"\d", side) for side in sides):
        raise InputError(f"{quoted(text)} is not a size: write it as 8 or 10x6.", "size")
    names = ["board's size"] if len(sides) == 1 else ["board's width", "board's height"]
    lengths = [
        whole_number(side, "size", 1, MAX_SIDE, name)
        for side, name in zip(sides, names, strict=True)
    ]
    return lengths[0], lengths[-1]


def square_names(text: str, field: str) -> list[str]:
    """The items of a list such as "d3, D5", "Nd3-d5" or "d3d5". Some may be no squares."""
    joined = re.sub(r"(?i)\b([a-z]) (?=[0-9])", r"\1", clean(text, field))  # "d 3" is one item
    names: list[str] = []
    for word in words(re.sub(r"[./](?![0-9])|[\u2658\u265e] ", " ", joined), field):
        squares = re.fullmatch(f"{_KNIGHT}?((?:{_SQUARE})+)", word.lower())
        names += re.findall(_SQUARE, squares[1]) if squares else [word]
    return names


def parse_square(text: str, field: str, board: Board) -> Square:
    """The one square that `text` names."""
    names = square_names(text, field)
    if not names:
        raise InputError(f"The {field} square is missing.", field)
    name = names[0] if len(names) == 1 else text
    return cell_name(parse_cell(name, field, board.width, board.height))


def parse_open_square(text: str, field: str, board: Board) -> Square:
    """The same, for a square that the knight has to stand on."""
    square = parse_square(text, field, board)
    if square in board.blocked:
        raise InputError(f"{square} is blocked, so it cannot be the {field}.", field)
    return square


def split_ends(text: str) -> tuple[str, str]:
    """The start and the target in "d3 d5" or "from d3 to d5". A missing one is empty."""
    names = square_names(text, "input")
    # Labels count only in their places: "to d5 from d3" must not be read backwards.
    if names and names[0].lower() in ("from", "start"):
        del names[0]
        if names and names[0].lower() in _TARGET_LABELS:  # a table's heading
            del names[0]
    if len(names) > 1 and names[1].lower() in _TARGET_LABELS:
        del names[1]
    if len(names) > 2:
        raise InputError(
            f"Give two squares, a start and a target, not {quoted(' '.join(names))}.", "target"
        )
    start, target, *_ = *names, "", ""
    return start, target
