import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from knightrook.walk import shortest_paths
from tests.browser.accessibility import assert_accessible
from tests.browser.controls import PHONE, button, copied, expect_headline, field
from tests.reference.walk import judge_text, paths_from


def square(page, name):
    board = page.get_by_role("group", name="Knight's board")
    return board.get_by_role("button", name=re.compile(rf"^{name}\b"))


def paths(page):
    return page.get_by_role("listbox", name="Paths").get_by_role("option")


def expect_knight_on(page, name):
    page.wait_for_function(
        """(square) => {
          const [a, b] = [square, document.querySelector(".walk-knight")]
            .map((element) => element.getBoundingClientRect());
          return Math.hypot(a.x - b.x, a.y - b.y) < 2;
        }""",
        arg=square(page, name).element_handle(),
    )


def test_clicking_shows_distances_then_paths_to_narrow_walk_and_copy(visit):
    page = visit("#/walk")
    square(page, "a1").click()
    expect(square(page, "b2")).to_have_accessible_name("b2, 4 moves away")
    expect(square(page, "h8")).to_have_text("6")

    square(page, "h8").click()
    expected = paths_from("a1")["h8"]
    expect_headline(page, "108 shortest paths")
    expect(page.get_by_text("6 moves from a1 to h8.", exact=True)).to_be_visible()
    expect(paths(page)).to_have_text(judge_text(expected).splitlines())
    moves = {path[move : move + 2] for path in expected for move in range(6)}
    expect(page.locator(".walk-move")).to_have_count(len(moves))

    through = [path for path in expected if "c5" in path]
    expect(square(page, "c5")).to_have_text(str(len(through)))
    square(page, "c5").click()
    expect(paths(page)).to_have_text(judge_text(through).splitlines())
    assert copied(page, "Copy") == judge_text(through)

    page.emulate_media(reduced_motion="no-preference")
    paths(page).nth(2).click()
    expect(page.locator(".walk-arrow")).to_have_count(6)
    expect_knight_on(page, through[2][2])
    expect_knight_on(page, "h8")
    assert_accessible(page)

    page.reload()
    expect(page.get_by_role("option", selected=True)).to_have_text(" -> ".join(through[2]))
    button(page, "Show all").click()
    expect(paths(page)).to_have_count(108)
    square(page, "a8").click()
    expect_headline(page, "Distances from a8")


def test_clicks_made_before_python_is_ready_are_answered_and_nothing_jumps(
    visit_before_python, page
):
    let_python_load = visit_before_python("#/walk?size=6x5")
    square(page, "d3").click()
    square(page, "d5").click()
    expect_headline(page, "Finding the paths…")
    expect_knight_on(page, "d3")
    landmarks = [square(page, "f5"), field(page, "Start"), page.get_by_text("Change the board")]
    before = [landmark.bounding_box() for landmark in landmarks]
    let_python_load()
    expect_headline(page, "2 shortest paths")
    assert [landmark.bounding_box() for landmark in landmarks] == before


def test_changing_the_board_and_mending_bad_input(visit):
    markup = "<img src=x onerror=alert(1)>"
    page = visit(f"#/walk?from={markup}&to=B3")
    expect(field(page, "Start")).to_have_accessible_description(re.compile("<img src=x .* not a"))
    expect(field(page, "Start")).to_have_value(markup)
    expect(page.locator("#walk img")).to_have_count(0)
    assert_accessible(page)
    field(page, "Start").fill(" Na1")
    expect_headline(page, "1 shortest path")
    field(page, "Target").fill("d9")
    expect(field(page, "Target")).to_have_accessible_description(re.compile("d9 is off the board"))

    page.get_by_text("Change the board").click()
    field(page, "Size").fill("27")
    expect(field(page, "Size")).to_have_accessible_description(re.compile("the limit is 26"))
    field(page, "Size").fill("4 × 9")
    expect(paths(page)).to_have_text(judge_text(paths_from("a1", 4, 9)["d9"]).splitlines())
    expect(page.get_by_role("group", name="Knight's board").get_by_role("button")).to_have_count(36)

    button(page, "Block squares").click()
    square(page, "b3").click()
    square(page, "c2").click()
    expect_headline(page, "No path to d9")
    expect(field(page, "Blocked squares")).to_have_value("b3,c2")
    assert_accessible(page)
    square(page, "b3").click()
    expect(paths(page)).to_have_text(judge_text(paths_from("a1", 4, 9, ["c2"])["d9"]).splitlines())
    button(page, "Unblock all").click()
    expect(square(page, "c2")).not_to_have_accessible_name(re.compile("blocked"))
    button(page, "Swap the two squares").click()
    expect(paths(page).first).to_contain_text("d9 -> ")
    button(page, "Clear").click()
    expect_headline(page, "Choose a start")


@pytest.mark.browser_context_args(**PHONE)
def test_the_largest_board_by_touch_on_a_phone(visit):
    page = visit("#/walk")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("link", name="the largest board").tap()
    expect_headline(page, "4,721,964 shortest paths")
    expected = shortest_paths("a1", "z26", size=26)
    assert square(page, "a1").bounding_box()["width"] >= 24
    expect(square(page, "a1")).to_be_in_viewport()
    expect(square(page, "z26")).not_to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    button(page, "Last page").tap()
    expect(paths(page).last).to_have_text(" -> ".join(expected[-1]))
    field(page, "Page").fill("soon")
    field(page, "Page").press("Enter")
    expect(field(page, "Page")).to_have_accessible_description(re.compile("whole number"))
    expect(field(page, "Page")).to_have_value("soon")
    field(page, "Page").fill("1,000")
    field(page, "Page").press("Enter")
    expect(paths(page).first).to_have_text(" -> ".join(expected[199_800]))

    expect(page.get_by_text("Copy and Download take the first 10,000")).to_be_visible()
    first = judge_text(expected[:10_000])
    with page.expect_download() as download:
        button(page, "Download").tap()
    assert Path(download.value.path()).read_text() == first
    button(page, "Copy").tap()
    expect(page.locator("#announcer")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == first

    page.emulate_media(reduced_motion="reduce")
    paths(page).first.tap()
    expect(square(page, "z26")).to_be_in_viewport()
    square(page, "x25").tap()
    expect(page.locator("#announcer")).to_contain_text("2,360,982 of 4,721,964 through x25")

    visit("#/walk?from=a1&to=z1&size=26x5")
    expect(square(page, "a1")).to_have_accessible_name(re.compile(r"on [\d,]{5,} paths"))
    assert_accessible(page)


def test_trying_it_yourself(visit):
    page = visit("#/walk?from=d3&to=d5")
    button(page, "Try it yourself").click()
    task = page.get_by_role("heading", name=re.compile("^From "))
    _, start, _, target = task.inner_text().split()
    expect(paths(page)).to_have_count(0)
    expect(page.locator(".walk-count, .walk-distance, .walk-move")).to_have_count(0)
    for name in paths_from(start)[target][-1][1:]:
        square(page, name).click()
    expect_headline(page, "Yes, a shortest path")
    button(page, "New task").click()
    expect(task).to_be_visible()
    page.go_back()
    expect_headline(page, "Yes, a shortest path")
    page.go_back()
    expect_headline(page, "2 shortest paths")

    visit("#/walk?mode=try&from=a1&to=f5")
    square(page, "b3").click()
    square(page, "b4").click()
    expect(page.locator("#walk-hint")).to_have_text("b4 is not a knight's move from b3.")
    assert_accessible(page)
    for name in ("c5", "e6", "g7", "f5"):
        square(page, name).click()
    expect_headline(page, "Not a shortest path")
    expect(page.locator("#announcer")).to_contain_text("astray on move 2, from b3 to c5")
    expect(square(page, "c5")).to_have_accessible_name(re.compile("astray"))
    assert_accessible(page)
    button(page, "Take back").click()
    expect_knight_on(page, "g7")
    button(page, "Show the answer").click()
    expect_headline(page, "It takes 3 moves")
    button(page, "Back to exploring").click()
    expect_headline(page, "3 shortest paths")


def test_by_keyboard_alone(visit):
    page = visit("#/walk")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def tab_to(locator):
        for _ in range(30):
            press("Tab")
            if locator.evaluate("(element) => element === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {locator}")

    tab_to(square(page, "a8"))
    press("Enter", "ArrowRight", "ArrowRight", "Space")
    expect(page.locator("#announcer")).to_have_text("1 shortest path. 2 moves from a8 to c8.")
    expect(square(page, "c8")).to_be_focused()
    tab_to(field(page, "Target"))
    page.keyboard.type("d5")
    expect_headline(page, "2 shortest paths")
    tab_to(page.get_by_role("listbox"))
    press("ArrowDown", "ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_have_text("a8 -> c7 -> d5")
    press("Home")
    expect(page.get_by_role("option", selected=True)).to_have_text("a8 -> b6 -> d5")
    tab_to(button(page, "Try it yourself"))
    press("Enter")
    _, start, *_ = page.get_by_role("heading", name=re.compile("^From ")).inner_text().split()
    expect(square(page, start)).to_be_focused()
