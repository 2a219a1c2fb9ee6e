"""Writes counts of any size in decimal.

`str` refuses a number of more than 4,300 digits, so a long one is split by powers of ten. Before
Python 3.12 long division takes quadratic time, so that is done by halves too.
"""

from functools import lru_cache
from math import log10

_PLAIN_DIGITS = 512  # below the lowest limit that `str` can be given
_PLAIN_QUOTIENT_BITS = 4000  # below the size at which division imports `_pylong`

WHOLE_DIGITS = 24
_END_DIGITS = 9


def decimal(number: int) -> str:
    """All the digits of `number`, which is not negative."""
    if number < _power_of_ten(_PLAIN_DIGITS):
        return str(number)
    places = _PLAIN_DIGITS
    while 2 * places < _magnitude(number):
        places *= 2
    high, low = _divide(number, _power_of_ten(places))
    return decimal(high) + decimal(low).zfill(places)


def leading(number: int, count: int) -> tuple[str, int]:
    """The first `count` digits of `number`, and how many it has in all."""
    dropped = max(0, _magnitude(number) - count)
    kept = str(number // _power_of_ten(dropped))
    return kept[:count], len(kept) + dropped


def abbreviated(number: int) -> str:
    """`number` with its digits grouped or, if it is long, only its two ends."""
    if number < 10**WHOLE_DIGITS:
        return f"{number:,}"
    return f"{leading(number, _END_DIGITS)[0]}\u2026{number % 10**_END_DIGITS:0{_END_DIGITS}}"


def rounded(number: int, whole_digits: int) -> str:
    """`number` itself if it has at most `whole_digits` digits, or else as in 1.3x10^17."""
    if number < 10**whole_digits:
        return f"{number:,}"
    first, size = leading(number, 3)
    mantissa, carry = f"{(int(first) + 5) // 10 / 10:.1e}".split("e")
    return f"{mantissa}\u00d710^{size - 1 + int(carry)}"


def _magnitude(number: int) -> int:
    """The number of digits in `number`, less one or two."""
    return int((number.bit_length() - 1) * log10(2))


@lru_cache(maxsize=16)
def _power_of_ten(exponent: int) -> int:
    power: int = 10**exponent
    return power


def _divide(dividend: int, divisor: int) -> tuple[int, int]:
    """`divmod`, by halves: the work goes into multiplications, which Python does faster."""
    quotient_bits = dividend.bit_length() - divisor.bit_length()
    if quotient_bits <= _PLAIN_QUOTIENT_BITS:
        return divmod(dividend, divisor)
    spare_bits = divisor.bit_length() - quotient_bits - 2
    if spare_bits > 0:
        # The divisor's lowest bits can change so short a quotient by one at most.
        guess, _ = _divide(dividend >> spare_bits, divisor >> spare_bits)
        correction, rest = divmod(dividend - guess * divisor, divisor)
        return guess + correction, rest
    half = quotient_bits // 2
    high, rest = _divide(dividend >> half, divisor)
    low, rest = _divide(rest << half | dividend & (1 << half) - 1, divisor)
    return high << half | low, rest
