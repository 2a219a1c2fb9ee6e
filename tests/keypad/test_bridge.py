import json
import random
import runpy
from math import log10

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.bridge import ask, reply_to
from tests.reference import keypad as reference
from tests.site import ROOT


def shown(by_key):
    return {key: count["shown"] for key, count in by_key.items()}


@pytest.mark.parametrize("seed", range(30))
def test_next_keys_and_ways_to_finish_agree_with_brute_force(seed):
    rng = random.Random(seed)
    rules = reference.random_rules(rng, 5)
    args = {**rules, "max-vowels": str(rules["max_vowels"]), "length": "5", "keys": ""}
    whole = reference.sequences(5, **rules)
    for size in range(1, 6):
        keys = args["keys"]
        legal = {s[-1] for s in reference.sequences(size, **rules) if s.startswith(keys)}
        assert set(ask("keypad.trace", **args)["next"]) == legal
        answer = ask("keypad.ways" if keys else "keypad.count", **args)
        assert shown(answer["byKey"]) == {
            key: f"{sum(s.startswith(keys + key) for s in whole):,}" for key in legal
        }
        if not legal:
            assert not keys or "dead end" in answer["text"]
            return
        if keys:
            assert answer["text"].startswith(f"{sum(s.startswith(keys) for s in whole):,} way")
        args["keys"] += rng.choice(sorted(legal))
    assert ask("keypad.trace", **args)["next"] == []
    assert ask("keypad.ways", **args)["text"].startswith("Complete")


@pytest.mark.parametrize(
    ("args", "keys", "objection"),
    [
        ({"keys": "a h", "presses": "k"}, "AHK", ""),
        ({"presses": "ABH"}, "AH", ""),
        ({"keys": "ABH"}, "A", "B is not a knight's move from A"),
        ({"keys": "AHE", "presses": "HO"}, "AHEH", "one vowel too many"),
        ({"keys": "F1", "strict": "1"}, "F", "strict rule"),
        ({"keys": "AHK", "length": "2"}, "AH", "already has its 2 keys"),
        ({"keys": "AHK", "length": "", "mod": "x"}, "AHK", ""),
        ({"presses": "B", "start": "A"}, "", "starting keys"),
        ({"presses": "Z"}, "", "not on the pad"),
    ],
)
def test_a_key_that_cannot_come_next_is_turned_down_with_the_reason(args, keys, objection):
    trace = ask("keypad.trace", **args)
    assert "".join(trace["keys"]) == keys
    assert objection in trace["objection"] and bool(objection) == bool(trace["objection"])


def test_the_caption_says_what_was_counted():
    assert ask("keypad.count")["caption"] == "sequences of 10 keys with at most 2 vowels"
    assert ask("keypad.count", length="3", pad="phone", start="61", mod="1000")["caption"] == (
        "sequences of 3 keys, starting on 1 or 6, modulo 1,000"
    )
    assert "4,793 digits" in ask("keypad.count", length="10000")["caption"]


def test_a_race_reports_the_work_done_or_why_there_was_none():
    calls = sum(len(reference.sequences(length)) for length in range(1, 6))
    race = ask("keypad.race", length="5", method="recursive")
    assert (race["shown"], race["work"]) == (f"{len(reference.sequences(5)):,}", f"{calls:,} calls")
    assert race["seconds"] > 0
    race = ask("keypad.race", length="32", method="recursive")
    assert "too long" in race["excuse"] and race["work"] == "1.9×10^17 calls"
    assert "too deep" in ask("keypad.race", length="501", method="memoised")["excuse"]


def test_the_plot_shows_exponential_linear_and_logarithmic_growth():
    plot = ask("keypad.growth", length="1e18", mod="7")
    curves = {name: dict(map(tuple, points)) for name, points in plot["curves"].items()}
    assert max(curves["recursive"]) < 2 and max(curves["recursive"].values()) > plot["most"]
    assert max(curves["memoised"]) == log10(500)
    assert curves["bottom-up"][18] - curves["bottom-up"][9] == pytest.approx(9)
    assert curves["recurrence"][18] - curves["recurrence"][9] < log10(2.1)
    assert not plot["standard"]
    assert ask("keypad.growth", pad=reference.LETTERS.lower())["standard"]


@given(
    st.sampled_from(["trace", "count", "ways", "growth", "race"]),
    st.dictionaries(
        st.sampled_from(["pad", "max-vowels", "strict", "start", "mod", "keys", "presses"]),
        st.text(max_size=8) | st.sampled_from(["0", "1", "A", "A../..E", "AHK"]),
        max_size=3,
    ),
)
def test_any_address_gets_an_answer_or_a_refusal(op, args):
    reply = reply_to(f"keypad.{op}", length="3", **args)
    assert "result" in reply or reply["error"]["field"]


def test_the_compiled_table_holds_the_default_counts(capsys):
    runpy.run_path(str(ROOT / "tools/precompute.py"))
    counts = json.loads(capsys.readouterr().out)["counts"]
    assert list(counts) == [str(length) for length in range(1, 65)]
    assert counts["32"] == "129,891,093,550,589,788"
    last = str(reference.count_forwards(64))
    assert counts["64"] == f"{last[:9]}…{last[-9:]}"
