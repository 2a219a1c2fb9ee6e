import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.chess_page import (
    click_move,
    coach,
    drag_move,
    endgame,
    moves_played,
    parameters,
    square,
)
from tests.browser.controls import PHONE, button, copied, expect_headline, field, unfold


def test_moves_the_best_line_the_histogram_and_the_cooperative_mate(visit):
    page = visit(endgame("k7/8/2K5/8/8/8/8/1R6 w"))
    button(page, "Analyse").click()
    winning = page.get_by_role("group", name="Winning moves").get_by_role("button")
    expect(winning.first).to_have_accessible_name("Kc7 mates in 2")
    drawing = page.get_by_role("group", name="Drawing moves").get_by_role("button")
    expect(drawing).to_have_text(["Rb7", "Rb8+"])

    unfold(page, "The whole ending")
    expect(page.get_by_role("row", name="this position")).to_contain_text("mates in 24,676")
    page.get_by_role("group", name="Best line").get_by_role("button", name="Ka7").click()
    expect(page.get_by_role("row", name="this position")).to_contain_text("mates in 11,512")
    page.keyboard.press("ArrowRight")
    expect_headline(page, "Checkmate")

    button(page, "To the start").click()
    button(page, "Cooperative mate: 3 plies").click()
    expect_headline(page, "Checkmate")
    expect(moves_played(page)).to_have_count(3)

    button(page, "To the start").click()
    expect_headline(page, "Mate in 2")
    click_move(page, "b1b2")
    expect(moves_played(page)).to_have_count(1)
    click_move(page, "a8a7")
    expect(moves_played(page)).to_have_count(2)


def test_a_look_at_the_other_modes_leaves_the_practice_game_as_it_was(visit):
    page = visit(endgame("e3 h5 e1", moves="h5d5,e1f1"))
    expect_headline(page, "Mate in 2")
    button(page, "Set up").click()
    button(page, "Practise").click()
    expect(moves_played(page)).to_have_count(2)
    button(page, "Analyse").click()
    button(page, "To the start").click()
    page.get_by_role("button", name="Rh1# mates in 1").first.click()
    expect_headline(page, "Checkmate")
    button(page, "Practise").click()
    expect_headline(page, "Mate in 2")
    assert parameters(page)["moves"] == "h5d5,e1f1"


@pytest.mark.browser_context_args(**PHONE)
def test_the_heat_map_follows_its_man(visit):
    page = visit(endgame("8/8/8/7R/8/4K3/8/4k3 w", mode="analyse"))
    page.get_by_role("combobox", name="Heat map").select_option(label="White rook on h5")
    expect(square(page, "a7")).to_have_accessible_name("a7, mates in 1")
    expect(square(page, "d5")).to_have_text("2")
    expect(square(page, "a1")).to_have_text("")
    unfold(page, "The whole ending")
    expect(page.get_by_role("row", name="this position")).to_be_visible()
    assert_accessible(page)

    click_move(page, "h5h6")
    expect(square(page, "d1")).to_have_text("=")
    page.reload()
    expect(square(page, "d1")).to_have_accessible_name("d1, draws")


def test_setting_up_by_hand_stays_editable_while_illegal(visit):
    page = visit("#/endgame?mode=setup")
    position = field(page, "Position")
    button(page, "Clear board").click()
    for man, name in [("white king", "e3"), ("white queen", "h5"), ("black king", "e2")]:
        button(page, f"Place a {man}").click()
        square(page, name).click()
    expect(position).to_have_accessible_description(re.compile("kings on e3 and e2 touch"))
    expect(button(page, "Play White")).to_be_disabled()
    button(page, "Practise").click()
    assert_accessible(page)
    assert parameters(page)["mode"] == "setup"

    button(page, "Move").click()
    drag_move(page, "e2e1")
    expect(position).to_have_accessible_description(re.compile("^$"))
    button(page, "Remove").click()
    square(page, "h5").click()
    button(page, "Place a white rook").click()
    square(page, "h5").click()
    button(page, "Black to move").click()
    page.reload()
    expect(position).to_have_value("8/8/8/7R/8/4K3/8/4k3 b - - 0 1")
    unfold(page, "Share and export")
    assert '[FEN "8/8/8/7R/8/4K3/8/4k3 b - - 0 1"]' in copied(page, "Copy PGN")
    button(page, "Play White").press("Enter")
    expect(coach(page)).to_contain_text("Black plays K")
    expect(page.get_by_role("heading", name="Mate in")).to_be_focused()


def test_a_bad_link_opens_for_mending_and_a_paste_is_read(visit):
    markup = "<img src=x onerror=alert(1)>"
    page = visit(endgame(markup))
    position = field(page, "Position")
    expect(position).to_have_value(markup)
    expect(position).to_have_accessible_description(re.compile('"img" is not a square'))

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    pgn = '[Event "?"]\r\n[FEN "8/8/8/7R/8/4K3/8/4k3 w - - 0 1"]\r\n\r\n*'
    page.evaluate("(text) => navigator.clipboard.writeText(text)", pgn)
    position.focus()
    page.keyboard.press("ControlOrMeta+V")
    expect(square(page, "h5")).to_have_accessible_name("h5, white rook")
    position.fill("Kc6 Qb1 ka8")
    button(page, "Analyse").click()
    expect_headline(page, "Mate in 1")
    expect(coach(page)).to_contain_text("Queen against king")
