"""Choosing what to play: the lists to choose from, a random exercise, or the user's own."""

from random import Random

from knightrook.bridge.request import Json
from knightrook.endgame.coach.catalogue import LADDER, ending_groups, ending_title
from knightrook.endgame.coach.exercises import any_mate, draw_to_hold, longest_mate, mate_in
from knightrook.endgame.material import men_of, parse_ending
from knightrook.endgame.notation import fen
from knightrook.endgame.read_position import read_diagram
from knightrook.endgame.rules import Position, with_colours_swapped
from knightrook.endgame.tables.library import library
from knightrook.errors import InputError
from knightrook.text import whole_number
from knightrook.work import Work

_MOST_MOVES = 99

_random = Random()


def catalogue(_: Json) -> Json:
    return {
        "groups": [
            {
                "title": title,
                "endings": [{"name": name, "title": ending_title(men_of(name))} for name in names],
            }
            for title, names in ending_groups().items()
        ],
        "ladder": [step._asdict() for step in LADDER],
    }


def exercise(args: Json) -> Work[Json]:
    """`role` is "watch", or such as "black-defends". `task` is any, longest, draw or exact."""
    men, task = parse_ending(args["ending"]), args["task"]
    moves = 0
    if task == "exact":
        moves = whole_number(args["moves"], "moves", 1, _MOST_MOVES, "number of moves")

    def pick() -> Position:
        if task == "draw":
            return draw_to_hold(men, _random)
        if task == "longest":
            return mate_in(men, longest_mate(men), _random)
        return mate_in(men, moves, _random) if moves else any_mate(men, _random)

    yield from library.fetch_ending(men)
    position = yield from library.answer(pick)
    colour, _, doing = args["role"].partition("-")
    # A draw is for the defender to hold, so there the colour counts and the role does not.
    attacks = doing == "attacks" and task != "draw"
    if doing and (colour == "white") != attacks:
        position = with_colours_swapped(position)
    return {"fen": fen(position), "side": colour if doing else "none"}


def setup(args: Json) -> Json:
    """A diagram as a plain FEN, and why it cannot be played, if so."""
    diagram = read_diagram(args["fen"])
    try:
        men = diagram.position().men
    except InputError as error:
        return {"fen": diagram.fen(), "title": "", "problem": str(error)}
    return {"fen": diagram.fen(), "title": ending_title(men), "problem": ""}
