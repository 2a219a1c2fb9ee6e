"""Sets the methods side by side: how long each takes, and how its work grows with the length."""

import time
from math import log10
from typing import NamedTuple

from knightrook.keypad.cost import Steps, total_steps
from knightrook.keypad.graph import Graph, Question
from knightrook.keypad.methods import BOTTOM_UP, MAX_DEPTH, METHODS, Answer, Method
from knightrook.work import Progress, Work

# A browser's clock ticks coarsely, so a quick count is timed several times.
_QUICK_SECONDS = 0.02
_QUICK_RUNS = 5

_LEAST_PLOTTED_LENGTH = 10_000
_PLOTTED_LENGTHS = 40


def timed(method: Method, question: Question) -> Work[tuple[Answer, float]]:
    """The answer and the seconds that it took, from scratch and not counting the pauses."""
    runs: list[float] = []

    def clocked(question: Question) -> Steps[list[int]]:
        # A new graph, so that nothing derived in an earlier run is used again.
        run = method.run(question._replace(graph=Graph(question.graph.rules)))
        runs.append(0)
        while True:
            resumed = time.perf_counter()
            try:
                steps = next(run)
            except StopIteration as done:
                counts: list[int] = done.value
                return counts
            finally:
                runs[-1] += time.perf_counter() - resumed
            yield steps

    while True:
        answer = yield from method._replace(run=clocked).solve(question)
        if len(runs) == _QUICK_RUNS or runs[-1] > _QUICK_SECONDS:
            return answer, sum(runs) / len(runs)


class Growth(NamedTuple):
    """All in powers of ten: the ends of the axes, and each method's (length, steps) points."""

    longest: int
    most: int
    curves: dict[str, list[tuple[float, float]]]


def growth(question: Question) -> Work[Growth]:
    longest = len(str(max(question.length, _LEAST_PLOTTED_LENGTH) - 1))
    spread = (round(10 ** (longest * i / _PLOTTED_LENGTHS)) for i in range(_PLOTTED_LENGTHS + 1))
    lengths = sorted({*spread, *range(1, 10), *range(10, 70, 5), MAX_DEPTH, question.length})

    def steps(method: Method, length: int) -> float:
        return log10(max(1, total_steps(method.plan(question._replace(length=length)))))

    # High enough for every curve but that of plain recursion, which is left to shoot off the top.
    most = int(steps(BOTTOM_UP, 10**longest)) + 4
    curves: dict[str, list[tuple[float, float]]] = {}
    for method in METHODS.values():
        points = curves[method.name] = []
        for length in lengths:
            off_the_top = points and points[-1][1] > most
            if off_the_top or method.too_deep(question._replace(length=length)):
                break
            points.append((log10(length), steps(method, length)))
            yield Progress("Plotting the work", len(curves) / len(METHODS))
    return Growth(longest, most, curves)
