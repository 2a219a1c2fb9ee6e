"""The engine's choice among perfect moves."""

from collections.abc import Callable
from random import Random

from knightrook.endgame.coach.game import Game
from knightrook.endgame.oracle import Option, best_options, mate_distance, score_of
from knightrook.endgame.rules import Move, Position, successors


def choose_move(game: Game, random: Random) -> Move:
    """Any fastest mate or longest defence; in a draw, the move that is hardest to answer."""
    best = best_options(game.position)
    if best[0].score == 0 and len(best) > 1:
        best = _highest(best, lambda option: _nuisance(game, option))
    return random.choice(best).move


def _highest(options: list[Option], key: Callable[[Option], tuple[int, ...]]) -> list[Option]:
    keys = [key(option) for option in options]
    top = max(keys)
    return [option for option, value in zip(options, keys, strict=True) if value == top]


def _nuisance(game: Game, option: Option) -> tuple[int, ...]:
    replies = list(successors(option.after).values())
    men = len(option.after.men)
    gives_a_man_away = any(len(then.men) < men and not _wins(then) for then in replies)
    ways_to_go_wrong = sum(map(_wins, replies))
    captures = men < len(game.position.men)
    plays_on = bool(replies) and not game.has_seen(option.after)
    return not gives_a_man_away, ways_to_go_wrong, captures, plays_on


def _wins(position: Position) -> bool:
    """Whether the side to move wins."""
    if position.en_passant is not None:
        return score_of(position) > 0
    return mate_distance(position, position.white_to_move) is not None
