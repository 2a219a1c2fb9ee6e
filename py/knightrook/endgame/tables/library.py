"""The tables in memory. Each is built, or taken off a shelf, when it is first needed."""

import time
from collections.abc import Callable, Iterable
from typing import Protocol
from weakref import WeakValueDictionary

from knightrook.endgame.material import (
    MAX_MEN,
    colours_swapped,
    has_lone_white_king,
    one_move_on,
    strongest_first,
)
from knightrook.endgame.tables.solve import solve
from knightrook.endgame.tables.table import Table
from knightrook.work import Progress, T, Work

_MEMORY_BYTES = 52 << 20
_WORTH_KEEPING_SECONDS = 1.0


class Shelf(Protocol):
    """Somewhere that outlasts the process. It may lose what it is given."""

    def load(self, men: str) -> Work[Table | None]: ...

    def keep(self, table: Table) -> Work[None]: ...


class MissingTableError(LookupError):
    """Raised by `Library.table`, for `Library.answer` to catch."""


class Library:
    def __init__(self, shelf: Shelf | None = None, memory_bytes: int = _MEMORY_BYTES) -> None:
        self.shelf = shelf
        self._memory_bytes = memory_bytes
        # Unfinished work holds on to the tables it needs, so dropping one never takes it away.
        self._alive: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: dict[str, Table] = {}  # least recently used first

    def table(self, men: str) -> Table:
        table = self._recent.pop(men, None) or self._alive.get(men)
        if table is None:
            raise MissingTableError(men)
        self._recent[men] = table
        return table

    def answer(self, question: Callable[[], T]) -> Work[T]:
        """Call `question`, fetching each table it turns out to need, and calling it again."""
        held: list[Table] = []
        while True:
            try:
                return question()
            except MissingTableError as missing:
                men = missing.args[0]
            held += yield from self.fetch([men])

    def fetch_ending(self, men: str) -> Work[list[Table]]:
        """The table of each side that has more than its king."""
        halves = men, colours_swapped(men)
        return self.fetch([half for half in halves if not has_lone_white_king(half)])

    def fetch(self, wanted: list[str]) -> Work[list[Table]]:
        if all(men in self._alive for men in wanted):
            return [self.table(men) for men in wanted]
        job = _Job(self._missing(wanted))
        tables = []
        for men in wanted:
            tables.append((yield from self._obtain(men, job)))
        for table in tables:
            yield from self._keep_if_slow(table, job, job.started)
        return tables

    def _missing(self, wanted: Iterable[str]) -> set[str]:
        missing = {men for men in wanted if men not in self._alive}
        return missing.union(*(self._missing(one_move_on(men)) for men in missing))

    def _obtain(self, men: str, job: "_Job") -> Work[Table]:
        if men in self._alive:
            return self.table(men)
        started = time.monotonic()
        table = None
        if self.shelf and len(men) == MAX_MEN:
            table = yield from self.shelf.load(men)
        if table:
            job.left -= self._missing([men])
        else:
            table = yield from self._build(men, job)
        self._alive[men] = self._recent[men] = table
        self._make_room()
        yield from self._keep_if_slow(table, job, started)
        return table

    def _build(self, men: str, job: "_Job") -> Work[Table]:
        smaller = {}
        for after in one_move_on(men):
            smaller[after] = yield from self._obtain(after, job)
        building = solve(men, smaller)
        while True:
            try:
                yield job.progress(men, next(building))
            except StopIteration as done:
                job.left.discard(men)
                job.unkept.add(men)
                table: Table = done.value
                return table

    def _keep_if_slow(self, table: Table, job: "_Job", started: float) -> Work[None]:
        men = table.layout.men
        slow = time.monotonic() - started > _WORTH_KEEPING_SECONDS
        if self.shelf and slow and men in job.unkept and len(men) == MAX_MEN:
            job.unkept.remove(men)
            yield from self.shelf.keep(table)

    def _make_room(self) -> None:
        for men in list(self._recent)[:-1]:
            if sum(table.size for table in self._alive.values()) <= self._memory_bytes:
                return
            del self._recent[men]


class _Job:
    """One call's worth of building, and how far it has come."""

    def __init__(self, missing: set[str]) -> None:
        self.started = time.monotonic()
        self.left = missing
        self.unkept: set[str] = set()
        self._effort = {men: _effort(men) for men in missing}
        self._total = 1000 * sum(self._effort.values())
        self._done = 0

    def progress(self, men: str, thousandths: int) -> Progress:
        to_do = 1000 * sum(map(self._effort.__getitem__, self.left))
        if men in self.left:
            to_do -= thousandths * self._effort[men]
        self._done = max(self._done, self._total - to_do)
        return Progress(f"Computing {strongest_first(men).upper()}", self._done / self._total)


def _effort(men: str) -> int:
    """Roughly how long a table takes, in no particular unit."""
    return (1 << 5 * len(men)) * (1 + 3 * men.lower().count("p"))


library = Library()
