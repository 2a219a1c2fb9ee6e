"""Exact answers to chess-move puzzles. Only the names in `__all__` are public."""

from knightrook.errors import InputError

__all__ = ["InputError"]
