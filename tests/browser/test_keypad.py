import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.controls import button, copied
from tests.reference import keypad as reference


def key(page, name):
    keys = page.get_by_role("group", name="Keys", exact=True)
    return keys.get_by_role("button", name=re.compile(f"^{re.escape(name)}( |$)"))


def box(page, name):
    return page.get_by_role("textbox", name=name)


def total(page):
    return page.get_by_role("group", name="Count", exact=True)


def expect_count(page, count):
    shown = count if isinstance(count, str) else f"{count:,}"
    expect(total(page).get_by_text(shown, exact=True)).to_be_visible()


def expect_sequence(page, keys):
    items = page.get_by_role("list", name="Your sequence").get_by_role("listitem")
    expect(items).to_have_text(list(keys))


def expect_refusal(field, words):
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_accessible_description(re.compile(words))


def says(page, text):
    return page.get_by_role("main").get_by_text(text)


def method_row(page, name):
    return page.get_by_role("row", name=re.compile(f"^{name}"))


def test_counting_and_pressing_keys(visit):
    page = visit("#/keypad")
    expect_count(page, 1013398)
    from_a = reference.count_forwards(10, start="A")
    expect(key(page, "A")).to_contain_text(f"{from_a:,}")
    assert_accessible(page)

    button(page, "16").click()
    expect_count(page, 1195650888)
    button(page, "32").click()
    expect_count(page, 129891093550589788)
    page.get_by_role("switch", name="Strict rule").check()
    expect_count(page, 12728560515034188)
    assert page.url.endswith("#/keypad?length=32&strict=1")

    box(page, "Length").fill("5")
    for name in "AHE":
        key(page, name).click()
    expect_sequence(page, "AHE")
    expect(says(page, "Vowels: 2 of 2")).to_be_visible()
    expect(page.get_by_role("button", name="can come next")).to_have_text(
        [re.compile("^H"), re.compile("^N")]
    )
    left = sum(keys.startswith("AHE") for keys in reference.sequences(5, strict=True))
    expect(says(page, f"{left} ways to finish")).to_be_visible()
    key(page, "B").click()
    expect(says(page, "B is not a knight's move from E.")).to_be_visible()
    assert_accessible(page)

    # Typing a length passes through shorter ones, which must not eat the sequence.
    box(page, "Length").fill("1")
    expect_sequence(page, "A")
    box(page, "Length").fill("10")
    expect_sequence(page, "AHE")

    page.get_by_role("link", name="Knight walk").click()
    page.go_back()
    page.reload()
    expect_count(page, 541518)
    expect_sequence(page, "AHE")
    expect(page.get_by_role("switch", name="Strict rule")).to_be_checked()
    button(page, "Undo").click()
    expect_sequence(page, "AH")
    button(page, "Clear").click()
    expect_sequence(page, "")
    assert "keys" not in page.url


def test_changing_the_rules_and_bad_input(visit):
    page = visit("#/keypad?length=4")
    page.get_by_text("Change the pad and the rules").click()
    page.get_by_label("Vowel limit").select_option("None")
    expect_count(page, len(reference.sequences(4, max_vowels=None)))
    box(page, "Starting keys").fill("a, h")
    expect_count(page, len(reference.sequences(4, max_vowels=None, start="AH")))

    button(page, "Phone").click()
    expect_refusal(box(page, "Starting keys"), "not on the pad")
    expect(box(page, "Starting keys")).to_have_value("a, h")
    box(page, "Starting keys").clear()
    expect_count(page, 104)
    box(page, "Length").fill("3,131")
    box(page, "Modulus").fill("10^9+7")
    expect_count(page, 136006598)
    method = page.get_by_role("combobox", name="Method")
    method.select_option("Memoised")
    expect_refusal(method, "too deep")
    method.select_option("Fastest")
    box(page, "Modulus").fill("prime")
    expect_refusal(box(page, "Modulus"), "whole number")
    box(page, "Modulus").clear()
    for length, cause in (("", "missing"), ("2.5", "whole number"), ("100001", "100,000")):
        box(page, "Length").fill(length)
        expect_refusal(box(page, "Length"), cause)
        expect(box(page, "Length")).to_have_value(length)
    box(page, "Length").fill("4")

    button(page, "Your own").click()
    rows = box(page, "Rows of your pad")
    expect(rows).to_have_value("123\n456\n789\n.0.")
    rows.fill("123\n456\n781")
    expect_refusal(rows, "appears twice")
    assert_accessible(page)
    rows.fill("123\n456\n789\n*0#")
    expect_count(page, len(reference.sequences(4, "123/456/789/*0#")))
    expect(key(page, "#")).to_be_visible()
    assert "pad=123/456/789/*0%23" in page.url

    page = visit("#/keypad?length=3&pad=<b>/i%26x/12&keys=<x&max-vowels=NONE&strict=yes")
    expect_count(page, len(reference.sequences(3, "<B>/I&X/12", None, strict=True)))
    expect_sequence(page, "<X")
    expect(page.get_by_label("Vowel limit")).to_have_value("none")
    expect(page.get_by_role("switch", name="Strict rule")).to_be_checked()
    page = visit("#/keypad?length=<img src=x>")
    expect_refusal(box(page, "Length"), "<img src=x>")


def test_long_counts_copy_progress_and_cancel(visit):
    page = visit("#/keypad?length=100000")
    expect(total(page)).to_contain_text("47,871 digits")
    digits = copied(page, "Copy")
    assert len(digits) == 47871
    expect_count(page, f"{digits[:9]}…{digits[-9:]}")
    key(page, "H").click()
    expect(says(page, re.compile("ways to finish.*47,869 digits"))).to_be_visible()

    page = visit("#/keypad?length=100000&mod=1e9")
    expect_count(page, int(digits[-9:]))
    page = visit("#/keypad?length=1e18&mod=1e18&pad=phone&start=5")
    expect_count(page, 0)

    page = visit("#/keypad?length=30000&method=bottom-up")
    expect(total(page).get_by_role("progressbar")).to_be_visible()
    key(page, "A").click()
    expect(key(page, "H")).to_have_accessible_name("H can come next")
    button(page, "Cancel").click()
    expect_count(page, "Cancelled")
    expect(button(page, "Count again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(total(page).get_by_role("progressbar")).to_be_visible()
    button(page, "10").click()
    expect_count(page, 1013398)
    expect(total(page).get_by_role("progressbar")).to_be_hidden()

    page.get_by_role("combobox", name="Method").select_option("Fastest")
    button(page, "Your own").click()
    box(page, "Rows of your pad").fill(reference.LARGEST)
    page.get_by_label("Vowel limit").select_option("10")
    box(page, "Length").fill("100000")
    expect_refusal(box(page, "Length"), r"up to [\d,]+ would fit")


def test_comparing_the_methods(visit):
    page = visit("#/keypad?length=8")
    page.get_by_text("Compare the methods").click()
    count = f"{reference.count_forwards(8):,}"
    calls = sum(map(reference.count_forwards, range(1, 9)))
    for name, work in (
        ("Plain recursion", f"{calls:,} calls"),
        ("Memoised", r"\d calls"),
        ("Bottom-up", r"\d additions"),
        ("Recurrence", r"\d operations"),
        ("Compile-time table", "1 look-up"),
    ):
        cells = method_row(page, name).get_by_role("cell")
        expect(cells).to_have_text([count, re.compile(work), re.compile(r"\d m?s")])
    plot = page.get_by_role("img", name="Steps of work")
    expect(plot.locator("polyline")).to_have_count(5)
    assert "compare=1" in page.url
    assert_accessible(page)

    box(page, "Length").fill("12")
    expect(method_row(page, "Bottom-up")).to_contain_text(f"{reference.count_forwards(12):,}")
    button(page, "Cancel").click()
    expect(method_row(page, "Plain recursion")).to_contain_text("Cancelled")
    expect(button(page, "Compare again")).to_be_focused()

    box(page, "Length").fill("500")  # as deep as the browser is asked to recurse
    expect(method_row(page, "Memoised")).to_contain_text(str(reference.count_forwards(500))[-9:])
    box(page, "Length").fill("1000")
    expect(method_row(page, "Plain recursion")).to_contain_text("too deep")
    expect(method_row(page, "Compile-time table")).to_contain_text("only lengths 1 to 64")
    page = visit("#/keypad?length=32&strict=1&compare=1")
    expect(method_row(page, "Plain recursion")).to_contain_text("too long")
    expect(method_row(page, "Recurrence")).to_contain_text("12,728,560,515,034,188")
    expect(method_row(page, "Compile-time table")).to_contain_text("default rules")


def test_by_keyboard_alone(visit):
    page = visit("#/keypad?length=3")
    expect_count(page, len(reference.sequences(3)))
    page.get_by_role("link", name="Keypad").focus()
    for stroke in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(stroke)
    expect(page.get_by_role("status")).to_contain_text(re.compile("On G.*Next: .*ways to finish"))
    expect(key(page, "G")).to_be_focused()
    page.keyboard.type("dm")
    expect(page.get_by_role("status")).to_contain_text("Complete")
    page.keyboard.press("Backspace")
    expect_sequence(page, "GD")
    for stroke in ("Tab", "Tab", "Enter"):
        page.keyboard.press(stroke)
    expect_sequence(page, "")
    page.keyboard.press("Tab")
    page.keyboard.type("10\n")
    expect(page.get_by_role("status")).to_contain_text("1,013,398 sequences")


@pytest.mark.browser_context_args(viewport={"width": 360, "height": 740}, has_touch=True)
def test_touch_on_a_phone_before_python_is_ready(visit_before_python, page):
    let_python_load = visit_before_python("#/keypad?length=32")
    for name in "ABH":
        key(page, name).tap()
    expect_sequence(page, "ABH")
    expect_count(page, "Counting…")
    last = page.get_by_text("Compare the methods")

    def place():
        return last.bounding_box()["y"] + page.evaluate("scrollY")

    before = place()
    let_python_load()
    expect_count(page, 129891093550589788)
    expect_sequence(page, "AH")
    expect(says(page, "ways to finish").first).to_be_visible()
    assert place() == before

    last.tap()
    expect(method_row(page, "Plain recursion")).to_contain_text("too long")
    page.get_by_text("Change the pad and the rules").tap()
    button(page, "Your own").tap()
    box(page, "Rows of your pad").fill(reference.LARGEST)
    expect(key(page, "Z")).to_have_accessible_name(re.compile("start here"))
    assert_accessible(page)
