"""The keypad's default method against bottom-up, and how its time grows under a modulus."""

from statistics import median

from knightrook.keypad import count_sequences
from knightrook.keypad.digits import decimal
from tests.benchmarks.measure import report, seconds
from tests.reference.keypad import LARGEST


def milliseconds(length, runs=5, **options):
    """Each run starts from the text of the question and derives the recurrence anew."""
    return 1000 * seconds(lambda: count_sequences(length, **options), runs)


def run(options):
    default, bottom_up = milliseconds(10_000), milliseconds(10_000, method="bottom-up")
    report("length 10,000, default method", default, "ms")
    report("length 10,000, bottom-up", bottom_up, "ms")
    report("bottom-up against the default", bottom_up / default, "x", at_least=20)

    report("length 100,000, exact", milliseconds(100_000), "ms")
    count = count_sequences(100_000)
    report("writing out its 47,871 digits", 1000 * seconds(lambda: decimal(count)), "ms")

    # These take milliseconds, so they take turns: a busy moment then slows them all alike.
    powers = (6, 12, 18)
    rounds = [{p: milliseconds(10**p, 1, mod=10**18) for p in powers} for _ in range(31)]
    modular = {power: median(times[power] for times in rounds) for power in powers}
    for power, time in modular.items():
        report(f"length 10^{power}, modulo 10^18", time, "ms")
    # Logarithmic growth triples the time. The first rounds are cheap, as their numbers are short.
    report("10^18 against 10^6 (3 times the logarithm)", modular[18] / modular[6], "x", at_most=4)

    report("8x8 pad, length 100,000, exact", milliseconds(100_000, 1, pad=LARGEST), "ms")
    worst = milliseconds(10**18, 1, pad=LARGEST, max_vowels=10, mod=10**18)
    report("8x8 pad, 10 vowels, length 10^18, modulo 10^18", worst, "ms")
