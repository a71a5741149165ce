import gc

import pytest
from helpers import program
from hypothesis import settings

gc.set_threshold(50_000)  # As the command does: a book is many small objects.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def page():
    """A page in Chromium. A script that fails on it fails the test."""
    from playwright.sync_api import expect, sync_playwright

    chromium = program("chromium")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
        page.on("pageerror", lambda error: faults.append(error))
        yield page
        browser.close()
    assert faults == []


def pytest_collection_modifyitems(items):
    """The frozen tests cannot be edited to say so themselves."""
    for item in items:
        if item.originalname == "test_every_overridden_template_is_printed":
            item.add_marker(pytest.mark.slow)
