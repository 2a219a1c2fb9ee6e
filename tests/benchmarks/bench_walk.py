"""Counting and paging cost the same anywhere in a list, and listing only what it writes."""

from knightrook.walk import shortest_paths
from knightrook.walk.paths import parse_walk
from tests.benchmarks.measure import report, seconds
from tests.bridge import ask

CORNERS = {"from": "a1", "to": "z26", "size": "26"}


def listing(corner, side):
    """The seconds that the command takes to make each byte of a list, and the bytes."""

    def write():
        return sum(map(len, parse_walk("a1", corner, side, ()).text()))

    size = write()
    return seconds(write, runs=3) / size, size


def run(options):
    count = seconds(lambda: shortest_paths("a1", "z26", size=26).count, runs=21)
    report("26x26, corner to corner: count the 4,721,964 paths", count * 1e3, "ms")
    first, middle, last = (
        seconds(lambda page=page: ask("walk.explore", **CORNERS, page=page), runs=21)
        for page in ("1", "11805", "23610")
    )
    report("the page's whole answer, with the first 200 paths", first * 1e3, "ms")
    report("with the middle page, against the first", middle / first, "x", at_most=1.5)
    report("with the last page, against the first", last / first, "x", at_most=1.5)

    (short, short_size), (long, long_size) = listing("t20", 20), listing("z26", 26)
    report(f"list them all ({long_size / 1e6:,.0f} MB of text)", long * long_size, "s")
    label = f"time per byte, against a list {long_size / short_size:.0f} times shorter"
    report(label, long / short, "x", at_most=1.5)
