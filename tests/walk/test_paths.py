"""The API, against brute force and the published figures."""

from functools import reduce
from itertools import islice, pairwise
from random import Random

import pytest

from knightrook.walk import Paths, shortest_paths
from tests.reference.walk import paths_from, random_walks, squares


def test_published_examples():
    assert list(shortest_paths("d3", "d5")) == [("d3", "b4", "d5"), ("d3", "f4", "d5")]
    paths = shortest_paths("a6", "c8")
    assert (paths.distance, paths.count) == (4, 17)
    assert paths[0] == ("a6", "b4", "c6", "a7", "c8")
    assert paths[-1] == ("a6", "c7", "e8", "d6", "c8")
    assert repr(shortest_paths("a1", "h8")) == "<Paths from a1 to h8: distance 6, count 108>"


def test_every_pair_on_the_chessboard_equals_brute_force():
    pairs = 0
    for start in squares(8, 8):
        for target, expected in paths_from(start).items():
            paths = shortest_paths(start, target)
            assert list(paths) == expected
            assert (paths.distance, paths.count) == (len(expected[0]) - 1, len(expected))
            pairs += start != target
    assert pairs == 4032


def test_counts_order_paging_and_narrowing_equal_brute_force_on_random_boards():
    random, counts = Random(1), set()
    for start, target, size, blocked, expected in random_walks(random, 150):
        paths = shortest_paths(start, target, size=size, block=blocked)
        assert list(paths) == paths[:] == expected
        assert (len(paths), bool(paths)) == (len(expected), bool(expected))
        assert paths.distance == (len(expected[0]) - 1 if expected else None)
        page = slice(random.randint(-9, 9), random.randint(-9, 30), random.choice([1, 1, 3, -1]))
        assert paths[page] == expected[page]
        on_a_path = random.choice(random.choice(expected)) if expected else start
        for via in (on_a_path, "a1"):
            narrowed = paths.through(via)
            assert list(narrowed) == narrowed[:] == [path for path in expected if via in path]
        counts.add(len(expected))
    assert {0, 1, 2} < counts and max(counts) > 20


def test_narrowing_twice_keeps_the_paths_through_both():
    expected = [path for path in paths_from("a1")["h8"] if {"b3", "e5"} <= set(path)]
    assert list(shortest_paths("a1", "h8").through("E5").through("b3")) == expected


@pytest.mark.parametrize("index", [2, -3, 10**30])
def test_an_index_past_either_end_is_refused(index):
    with pytest.raises(IndexError, match="path index"):
        shortest_paths("d3", "d5")[index]


def test_the_largest_board_is_counted_and_paged_without_listing():
    paths = shortest_paths("a1", "z26", size=26)
    assert (paths.distance, paths.count) == (18, 4_721_964)
    assert paths[:500] == list(islice(paths, 500))
    last = [[(ord(name[0]), int(name[1:])) for name in path] for path in paths[-500:]]
    assert all(earlier < later for earlier, later in pairwise(last))
    # Between opposite corners, a path mirrored in the long diagonal is a path too.
    mirrored = tuple(f"{chr(96 + rank)}{file - 96}" for file, rank in last[-1])
    assert list(reduce(Paths.through, mirrored, paths)) == [mirrored]


def test_ranks_sort_as_numbers():
    assert [path[1] for path in shortest_paths("a9", "c9", size=12)] == ["b7", "b11"]
