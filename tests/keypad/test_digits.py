import random
from decimal import Decimal

import pytest

from knightrook.keypad import digits

SIZES = [1, 2, 24, 25, 511, 512, 513, 1024, 1025, 1026, 2049, 4300, 4301, 9000, 20_001]


@pytest.mark.parametrize("size", SIZES)
def test_digits_agree_with_the_decimal_module(size):
    least = 10 ** (size - 1)
    for number in (least - 1, least, least + 1, random.Random(size).randrange(least, 10 * least)):
        expected = str(Decimal(number))
        assert digits.decimal(number) == expected
        assert digits.leading(number, 9) == (expected[:9], len(expected))


def test_no_division_is_long_enough_for_python_to_import_pylong(monkeypatch):
    quotient_bits = []

    def watched(dividend, divisor):
        quotient_bits.append(dividend.bit_length() - divisor.bit_length())
        return divmod(dividend, divisor)

    monkeypatch.setattr(digits, "divmod", watched, raising=False)
    digits.decimal(7**60_000)
    assert max(quotient_bits) < 149 * 30


def test_short_forms():
    assert digits.abbreviated(10**24 - 1) == "999," * 7 + "999"
    assert digits.abbreviated(123456789 * 10**30 + 42) == "123456789…000000042"
    numbers = (0, 999_999, 1_000_000, 1_250_000, 9_949_999, 9_950_000)
    assert [digits.rounded(number, 6) for number in numbers] == [
        "0", "999,999", "1.0×10^6", "1.3×10^6", "9.9×10^6", "1.0×10^7",
    ]  # fmt: skip
