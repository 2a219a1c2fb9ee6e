"""The shapes that the bridge's operations share."""

from collections.abc import Callable
from typing import Any

from knightrook.errors import InputError
from knightrook.work import Work

Json = dict[str, Any]

# An operation takes the request's arguments, and answers at once or is long work.
Operation = Callable[[Json], Json | Work[Json]]


def as_refusal(error: InputError) -> Json:
    return {"message": str(error), "field": error.field}


def switch(args: Json, name: str) -> bool:
    """Whether a switch is on, be it a checkbox's value or `strict=1` from an address."""
    return str(args.get(name, "")).strip().lower() in ("1", "true", "on", "yes")
