"""Timing and reporting for the benchmarks."""

import statistics
import time


def seconds(action, runs=5):
    """The median wall time of `action()`."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def report(label, value, unit="", *, at_most=None, at_least=None):
    """Prints one figure and, where it has a target, whether it is met."""
    verdict = ""
    if at_most is not None:
        verdict = f"{'meets' if value <= at_most else 'MISSES'} at most {at_most:g}"
    if at_least is not None:
        verdict = f"{'meets' if value >= at_least else 'MISSES'} at least {at_least:g}"
    figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    print(f"  {label:<58}{figure:>9} {unit:<3} {verdict}".rstrip(), flush=True)
