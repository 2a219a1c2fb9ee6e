"""Checks a page with axe-core."""

from tests.site import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def assert_accessible(page):
    """What is on screen has no WCAG 2.2 AA violation, light or dark, and fits the window."""
    page.evaluate(AXE.read_text() + ";0")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        found = page.evaluate("(tags) => axe.run({ runOnly: tags, preload: false })", WCAG_22_AA)
        assert [
            (scheme, rule["id"], node["html"], node["failureSummary"])
            for rule in found["violations"]
            for node in rule["nodes"]
        ] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
