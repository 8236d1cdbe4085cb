import pytest
from playwright.sync_api import sync_playwright

from tests.support import loopback_launch_options


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**loopback_launch_options())


@pytest.fixture
def visit(browser, site):
    """Opens a page of the site, or an address. A script error or a violation fails the test."""
    pages, errors = [], []

    def visit(where, **options):
        page = browser.new_page(**options)
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.goto(where if "://" in where else (site / f"{where}.html").as_uri())
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.close()
    assert errors == []
