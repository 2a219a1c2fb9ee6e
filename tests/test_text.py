"""The text and number reading that all three tools share."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightrook import InputError
from knightrook.text import clean, quoted, whole_number


def number(text):
    return whole_number(text, "length", 1, 10**18)


@pytest.mark.parametrize(
    "text",
    [
        "1000000", "1,000,000", "1 000 000", "1\u202f000\u202f000", "1.000.000", "1'000'000",
        "1_000_000", "10,00,000", "1e6", "1E+6", "10^6", "10**6", "10⁶", "+1000000", "1000000.0",
        "１００００００", '"1,000,000"\r\n', "0001000000",
    ],
)  # fmt: skip
def test_a_million_as_people_write_it(text):
    assert number(text) == 1_000_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "missing"),
        ("0", "at least 1"),
        ("-5", "at least 1"),
        ("2.5", "whole number"),
        ("1,5", "whole number"),
        ("10 16", "whole number"),
        ("1.000", "ambiguous"),
        ("9" * 5000, "the limit is"),
        ("9^999999999", "the limit is"),
        (True, "whole number"),
    ],
)
def test_a_refused_number_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        number(text)


@given(st.integers(1, 10**18), st.sampled_from(",_ '"))
def test_grouped_numbers_read_back(value, separator):
    assert number(f"{value:,}".replace(",", separator)) == value


@given(st.text() | st.text("0123456789,. _e^*+-²٣"))
def test_any_text_gives_a_number_or_our_own_error(text):
    with suppress(InputError):
        assert 1 <= number(text) <= 10**18
    assert quoted(clean(text, "text")).isprintable()
