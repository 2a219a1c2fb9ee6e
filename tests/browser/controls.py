"""Finding things on the page by role and label."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def unfold(page, name):
    page.get_by_text(name, exact=True).click()


def expect_headline(page, text):
    expect(page.get_by_role("heading", name=text, exact=True)).to_be_visible()


def expect_announced(page, text):
    expect(page.locator("#announcer")).to_contain_text(text)


def copied(page, name):
    """Presses a button that copies, and gives what it put on the clipboard."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator("#announcer").evaluate("(announcer) => announcer.replaceChildren()")
    button(page, name).click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")
