import pytest
from playwright.sync_api import expect

from tests.site import chromium_options, served_site

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **chromium_options()}


@pytest.fixture(scope="session")
def site():
    with served_site() as address:
        yield address


@pytest.fixture
def visit(page, site):
    """Opens an address such as "#/walk?from=d3". A console error or outside request fails."""
    faults = []
    page.on("console", lambda note: note.type == "error" and faults.append(note.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.context.on(
        "request",
        lambda request: (
            request.url.startswith((site, "blob:", "data:"))
            or faults.append(f"outside request: {request.url}")
        ),
    )

    def open_address(address=""):
        page.goto(site + address)
        return page

    yield open_address
    assert faults == []
