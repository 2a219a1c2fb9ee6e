import random
import re

import pytest

from knightrook import InputError
from knightrook.keypad import count_sequences, polynomial
from knightrook.keypad.cost import total_steps
from knightrook.keypad.graph import Graph
from knightrook.keypad.methods import METHODS, RECURRENCE, choose_method
from knightrook.keypad.pad import parse_pad
from knightrook.keypad.recurrence import Recurrence
from knightrook.keypad.rules import parse_rules
from knightrook.work import finish
from tests.reference import keypad as reference

PUBLISHED = [
    (1, 18, 18),
    (10, 1013398, 541518),
    (16, 1195650888, 406458853),
    (32, 129891093550589788, 12728560515034188),
]
MODULI = [1, 2, 6, 1024, 10**9 + 7, 10**18]


def question(length, **rules):
    return Graph(parse_rules(**rules)).question(length)


@pytest.mark.parametrize(("length", "default", "strict"), PUBLISHED)
@pytest.mark.parametrize("method", [None, "memoised", "bottom-up", "recurrence"])
def test_published_counts(length, default, strict, method):
    assert count_sequences(length, method=method) == default
    assert count_sequences(length, method=method, strict=True) == strict


def test_published_phone_counts():
    assert [count_sequences(length, pad="phone") for length in (1, 2, 3, 4)] == [10, 20, 46, 104]
    for method in ("bottom-up", "recurrence"):
        assert count_sequences(3131, pad="phone", mod=10**9 + 7, method=method) == 136006598


def test_the_strict_rule_removes_four_moves():
    pad = parse_pad("letters")
    loose, strict = (
        {key + to for key, keys in pad.moves(rule).items() for to in keys} for rule in (False, True)
    )
    assert loose ^ strict == {"F1", "J3", "2K", "2O"}


def test_plain_recursion_keeps_count_across_its_pauses():
    answer = finish(METHODS["recursive"].solve(question(10)))
    assert answer.total == 1013398
    assert answer.steps == sum(map(reference.count_forwards, range(1, 11)))


@pytest.mark.parametrize("seed", range(80))
def test_every_method_agrees_with_brute_force_and_does_the_work_it_foretold(seed):
    rng = random.Random(seed)
    rules, mod = reference.random_rules(rng, 5), rng.choice([None, None, *MODULI])
    for length in (1, 2, rng.randint(3, 6)):
        listed = reference.sequences(length, **rules)
        asked = question(length, mod=mod, **rules)
        for method in METHODS.values():
            answer = finish(method.solve(asked))
            assert answer.total == (len(listed) % mod if mod else len(listed))
            assert answer.steps == total_steps(method.plan(asked))
            for key, count in answer.by_key.items():
                starting = sum(keys[0] == key for keys in listed)
                assert count == (starting % mod if mod else starting)


@pytest.mark.parametrize("seed", range(60))
def test_the_recurrence_holds_beyond_the_rows_it_starts_from(seed):
    rng = random.Random(seed)
    rules = reference.random_rules(rng, 8 if seed % 10 == 0 else 5)
    recurrence = Recurrence(question(1, **rules).graph)
    length = 2 * (recurrence.skip + recurrence.order) + rng.randint(1, 100)
    expected = reference.count_forwards(length, **rules)
    for mod in (None, rng.choice(MODULI)):
        asked = question(length, mod=mod, **rules)
        answer = finish(RECURRENCE.solve(asked))
        assert answer.total == (expected % mod if mod else expected)
        assert answer.steps == total_steps(RECURRENCE.plan(asked))


@pytest.mark.parametrize("max_vowels", [None, 0, 1, 2])
def test_the_recurrence_holds_on_every_pad_of_three_by_three(max_vowels):
    for gaps in range(255):
        ring = [key if gaps >> bit & 1 == 0 else "." for bit, key in enumerate("ABECDFGI")]
        pad = "{}{}{}/{}.{}/{}{}{}".format(*ring)
        expected = reference.count_forwards(41, pad, max_vowels)
        assert count_sequences(41, pad=pad, max_vowels=max_vowels, method="recurrence") == expected


def test_one_graph_answers_every_length_in_any_order():
    graph = question(1).graph
    rows = list(zip(range(1, 200), graph.rows(None), strict=False))
    for length, row in [*rows, *reversed(rows)]:
        asked = graph.question(length)
        expected = {key: row[state] for key, state in asked.first.items()}
        assert finish(RECURRENCE.solve(asked)).by_key == expected


def test_long_exact_counts():
    asked = question(4001)
    answer = finish(RECURRENCE.solve(asked))
    assert answer.total == count_sequences(4001, method="bottom-up")
    assert answer.steps == total_steps(RECURRENCE.plan(asked))
    longest = count_sequences(100_000)
    assert 10**47870 <= longest < 10**47871
    assert longest % 10**18 == count_sequences(100_000, mod=10**18)


@pytest.mark.parametrize("mod", [10**18, 10**9 + 7])
def test_the_greatest_length_agrees_with_a_matrix_power(mod):
    moves = reference.moves("123/456/789/.0.", strict=False)
    matrix = [[int(to in moves[key]) for to in moves] for key in moves]
    counts = [1] * len(moves)

    def times(vector):
        return [sum(a * b for a, b in zip(row, vector, strict=True)) % mod for row in matrix]

    for bit in reversed(f"{10**18 - 1:b}"):
        counts = times(counts) if bit == "1" else counts
        matrix = [times(row) for row in matrix]  # the matrix is symmetric
    assert count_sequences(10**18, pad="phone", mod=mod) == sum(counts) % mod


@pytest.mark.parametrize("size", range(7))
def test_both_ways_of_squaring_agree_with_evaluation(size):
    rng = random.Random(size)
    terms = [rng.randint(-(10**30), 10**30) for _ in range(size)]
    point = 10**70

    def value(coefficients):
        return sum(c * point**power for power, c in enumerate(coefficients))

    for square in (polynomial.square_directly, polynomial.square_by_interpolation):
        assert value(finish(square(terms))) == value(terms) ** 2


def test_the_default_method_is_the_one_with_less_to_do():
    assert choose_method(question(10)).name == "bottom-up"
    assert choose_method(question(1000)).name == "recurrence"


def test_progress_rises_to_the_end():
    fractions = [progress.fraction for progress in RECURRENCE.solve(question(20_000))]
    assert fractions == sorted(fractions)
    assert fractions[0] < 0.05 and 0.95 < fractions[-1] <= 1


@pytest.mark.parametrize(
    ("length", "method", "rules", "cause"),
    [
        (32, "recursive", {}, "too long"),
        (501, "memoised", {}, "too deep"),
        (100_000, "recursive", {"pad": "1../..2"}, "too deep"),
        (10**18, "bottom-up", {"mod": 7}, "too long"),
        (100_000, None, {"pad": reference.LARGEST, "max_vowels": 10}, "too long"),
    ],
)
def test_a_costly_count_is_refused_with_a_length_that_fits(length, method, rules, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        count_sequences(length, method=method, **rules)
    fits = int(re.search(r"up to ([\d,]*\d)", str(refusal.value))[1].replace(",", ""))
    assert choose_method(question(fits, **rules), method)
    with pytest.raises(InputError):
        choose_method(question(fits + fits // 10 + 1, **rules), method)


def test_recursion_reaches_its_stated_depth():
    assert count_sequences(500, pad="1../..2", method="recursive") == 2
    assert count_sequences(500, method="memoised") == reference.count_forwards(500)


def test_the_stated_limits_are_within_reach():
    for max_vowels in (*range(11), None):
        assert choose_method(question(100_000, max_vowels=max_vowels)) is RECURRENCE
    worst = question(10**18, pad=reference.LARGEST, max_vowels=10, mod=10**18)
    assert choose_method(worst) is RECURRENCE
