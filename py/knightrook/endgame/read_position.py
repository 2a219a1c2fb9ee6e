"""Reading a position as people write it: a FEN in any wrapping, or a list of men."""

import re
from itertools import pairwise

from knightrook.endgame.diagram import Diagram, refusal
from knightrook.endgame.material import MAN_ORDER, man_name
from knightrook.endgame.rules import Position, Square, square_name
from knightrook.geometry import parse_cell
from knightrook.text import clean, plural, quoted, whole_number, words

FIGURINES = str.maketrans(dict(zip(map(chr, range(0x2654, 0x2660)), MAN_ORDER, strict=True)))

_SIDES = {"w": True, "white": True, "b": False, "black": False}
_MAX_COUNTER = 9999
_FORMS = "Write a FEN, or the squares of white king, white rook and black king, as in e3 h5 e1."


def read_position(text: str) -> Position:
    return read_diagram(text).position()


def read_diagram(text: str) -> Diagram:
    """Raises InputError only for text that is malformed: the diagram may yet be illegal."""
    text = _unwrapped(clean(text, "position").translate(FIGURINES))
    if not text:
        raise refusal(f"The position is missing. {_FORMS}")
    return _read_fen(text) if text.count("/") > 2 else _read_list(text)


def read_square(text: str, field: str) -> Square:
    file, rank = parse_cell(text, field)
    return file + 8 * rank


def _unwrapped(text: str) -> str:
    """The FEN inside a PGN or a link, or after a label; any other text as it is."""
    if tag := re.search(r'\[ ?FEN ?"*([^"\]]*)', text, re.IGNORECASE):
        return tag[1].strip()
    if re.match(r'\[ ?\w+ "', text):
        raise refusal("This PGN has no FEN tag to give its position.")
    text = re.sub("%([2-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), text)
    if re.search(r"://|\w\.(org|com|info|io)/|[?&]fen=", text, re.IGNORECASE):
        fen = re.search(r"(?:[?&]fen=|/(?=(?:[1-8kqrbnp]{1,8}/){7}))([^&?#)>]*)", text, re.I)
        if not fen:
            raise refusal("This link holds no FEN. Copy the position's FEN from that page instead.")
        return fen[1].strip()
    return re.sub(r'^(position )?fen\b[:= "]*', "", text, flags=re.IGNORECASE)


def _read_fen(text: str) -> Diagram:
    board, *fields = re.findall(r'[^\s_+,;"]+', re.sub(" ?/ ?", "/", text, count=7))
    # A word processor turns "- -" into one dash, and fingers leave out the space.
    fields = [part for field in fields for part in re.findall(r"-(?!\d)|-?[^-]+", field)]
    diagram = Diagram(_read_placement(board))
    if not fields:
        return diagram
    turn = fields.pop(0)
    if turn.lower() not in _SIDES:
        raise refusal(f"The side to move must be w or b, not {quoted(turn)}.")

    def take(pattern: str) -> str:
        return fields.pop(0).strip("-") if fields and re.fullmatch(pattern, fields[0]) else ""

    castling = take("-|[KQkq]{1,4}|[A-H]{1,2}[a-h]{0,2}|[ah]{1,2}")
    en_passant = take(r"-|[A-Za-z]\d+")
    clock, move_number = _read_counters(fields, is_epd=";" in text)
    return Diagram(
        diagram.placed,
        _SIDES[turn.lower()],
        castling,
        read_square(en_passant, "position") if en_passant else None,
        whole_number(clock, "position", 0, _MAX_COUNTER, "halfmove clock"),
        max(1, whole_number(move_number, "position", 0, _MAX_COUNTER, "move number")),
    )


def _read_counters(fields: list[str], is_epd: bool) -> tuple[str, str]:
    """The halfmove clock and move number, from a FEN's last fields or an EPD's operations."""
    counters = {"hmvc": "0", "fmvn": "1"}
    for name in counters:
        if fields and re.match(r"-?\d", fields[0]):
            counters[name] = fields.pop(0)
    if fields and not (is_epd or fields[0] in ("bm", "am", "dm", "id", *counters)):
        raise refusal(f"The FEN should end before {quoted(' '.join(fields))}.")
    counters |= {name: value for name, value in pairwise(fields) if name in counters}
    if any(field.count("/") >= 7 for field in fields):
        raise refusal("There is more than one position here: give one at a time.")
    return counters["hmvc"], counters["fmvn"]


def _read_placement(board: str) -> tuple[tuple[str, Square], ...]:
    rows = board.strip("/").split("/")
    if len(rows) != 8:
        raise refusal(f"The FEN has {plural(len(rows), 'rank')}, and needs 8.")
    placed = []
    for rank, row in zip(range(7, -1, -1), rows, strict=True):
        file = 0
        for letter in row:
            if letter in MAN_ORDER:
                placed.append((letter, 8 * rank + file))
            elif letter not in "123456789":
                raise refusal(
                    f"Rank {rank + 1} of the FEN holds {quoted(letter)}, "
                    "which is neither a man nor a count of empty squares."
                )
            file += 1 if letter in MAN_ORDER else int(letter)
        if file != 8:
            raise refusal(f"Rank {rank + 1} of the FEN has {plural(file, 'square')}, and needs 8.")
    return tuple(placed)


_MAN = re.compile(r"(?:([wb])(?=[kqrbnp][a-z]\d))?([kqrbnp])?([a-z]\d+)", re.IGNORECASE | re.ASCII)


def _read_list(text: str) -> Diagram:
    """Such as "black e3 h5 e1", "Ke3 Rh5 ke1" or "White: Ke3 Rh5, Black: Ke1, Black to move"."""
    turns = re.findall(r"\b(white|black) to (?:move|play)\b", text.lower())
    text = re.sub(r"\b(white|black) to (move|play)\b", "", text, flags=re.IGNORECASE)
    items = words(re.sub(r"(?<=\d)(?=[A-Za-z])|/|\.(?!\d)", " ", text), "position")
    sides = [item.lower() for item in items if item.lower() in _SIDES]
    # Side names are labels if there is one of each, with men after both.
    shape = "".join("s" if item.lower() in _SIDES else "m" for item in items)
    labelled = len({_SIDES[side] for side in sides}) == 2 and re.fullmatch("sm+sm+", shape)
    if not labelled:
        turns += sides
    if len({_SIDES[turn] for turn in turns}) > 1:
        raise refusal("Both sides are named as the side to move: name one.")

    listed: list[tuple[bool | None, str, Square]] = []  # White's if known, letter, square
    label = None
    for item in items:
        if item.lower() in _SIDES:
            label = _SIDES[item.lower()] if labelled else None
        elif man := _MAN.fullmatch(item):
            white = _SIDES[man[1].lower()] if man[1] else label
            listed.append((white, man[2] or "", read_square(man[3], "position")))
        else:
            raise refusal(f"{quoted(item)} is not a square or a man on a square. {_FORMS}")

    placed = tuple(zip(_men_listed(listed), (square for *_, square in listed), strict=True))
    occupants: dict[Square, str] = {}
    for man_here, square in placed:
        if square in occupants:
            raise refusal(
                f"The {man_name(occupants[square])} and the {man_name(man_here)} "
                f"are both on {square_name(square)}."
            )
        occupants[square] = man_here
    return Diagram(placed, _SIDES[turns[0]] if turns else True)


def _men_listed(listed: list[tuple[bool | None, str, Square]]) -> str:
    letters = "".join(letter for _, letter, _ in listed)
    if "k" not in letters.lower():
        if len(listed) != 3:
            raise refusal(f"That is {plural(len(listed), 'square')}, not 3. {_FORMS}")
        if letters.lower() in ("", "r"):
            return "KRk"
    # Case gives the colour only if it tells the kings apart. Else each king leads its own men.
    case_is_colour = "K" in letters and "k" in letters
    men = ""
    for known, letter, _ in listed:
        if known is not None:
            white = known
        elif letter and case_is_colour:
            white = letter.isupper()
        elif letter.lower() == "k":
            white = "K" not in men
        else:
            white = men[-1:].isupper() or not men
        men += (letter or "p").upper() if white else (letter or "p").lower()
    return men
