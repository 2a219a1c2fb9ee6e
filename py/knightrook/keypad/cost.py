"""What work costs, known before it is done.

A method yields its *steps* as it takes them, and can say beforehand how many there will be and how
long they will take. The times are a model of CPython on a modest computer, never read from a
clock, so a question is accepted or refused alike on every device.
"""

from collections.abc import Generator
from typing import NamedTuple

from knightrook.work import T

Steps = Generator[int, None, T]  # yields the number of steps taken since it last yielded


class Phase(NamedTuple):
    """A stretch of work whose steps all take about as long."""

    steps: int
    seconds: float


Plan = list[Phase]

CALL_SECONDS = 130e-9

_OPERATION_SECONDS = 70e-9
_LIMB_SECONDS = 1.3e-9
_LIMB_BITS = 30
_KARATSUBA_LIMBS = 70  # above this, doubling both factors only triples the time


def addition_seconds(bits: float) -> float:
    return _OPERATION_SECONDS + _LIMB_SECONDS * bits / _LIMB_BITS


def multiplication_seconds(bits: float, other_bits: float) -> float:
    short, long = sorted((1 + bits / _LIMB_BITS, 1 + other_bits / _LIMB_BITS))
    saving: float = min(1, _KARATSUBA_LIMBS / short) ** 0.415
    return _OPERATION_SECONDS + _LIMB_SECONDS * short * long * saving


def total_steps(plan: Plan) -> int:
    return sum(phase.steps for phase in plan)


def total_seconds(plan: Plan) -> float:
    return sum(phase.seconds for phase in plan)


def seconds_after(plan: Plan, steps: int) -> float:
    """How long the first `steps` steps of `plan` take."""
    seconds = 0.0
    for phase in plan:
        if steps < phase.steps:
            return seconds + phase.seconds * steps / phase.steps
        steps -= phase.steps
        seconds += phase.seconds
    return seconds
