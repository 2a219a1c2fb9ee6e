from playwright.sync_api import expect


def test_each_view_has_its_own_address_and_back_returns(visit):
    page = visit()
    expect(page.get_by_role("heading", name="Knight walk", level=1)).to_be_visible()
    page.get_by_role("link", name="Keypad").click()
    expect(page.get_by_role("heading", name="Keypad", level=1)).to_be_visible()
    assert "#/keypad" in page.url
    page.go_back()
    expect(page.get_by_role("heading", name="Knight walk", level=1)).to_be_visible()
