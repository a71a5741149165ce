"""Redraw the studio's pictures in docs/images/. It needs `chromium`."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

IMAGES = Path(__file__).with_name("images")
NAMES = {"ja": ("十五夜だんご", "お月見だんごくらべ"), "en": ("Dumplings", "Moonlit Dumplings")}


def shoot(page: Page, name: str, lang: str) -> None:
    page.locator(".paper img").first.wait_for()
    page.wait_for_timeout(4000)
    page.screenshot(path=IMAGES / f"{name}{'.ja' * (lang == 'ja')}.png")


def visit(page: Page, lang: str) -> None:
    start, title = NAMES[lang]
    page.get_by_role("button", name=start).click()
    page.locator("dialog input").first.fill(title)
    page.keyboard.press("Enter")
    page.locator(".is-number input").first.click()
    page.locator(".paper img").first.wait_for()
    page.locator(".paper").nth(3).evaluate("paper => paper.scrollIntoView()")
    shoot(page, "studio", lang)
    page.locator(".rail a[href$=play]").click()
    page.locator(".seating button").click()
    for _ in range(2):
        page.locator(".playing[aria-busy=false] .move").first.click()
        page.wait_for_timeout(1000)
    shoot(page, "playing", lang)


def main() -> None:
    for lang in NAMES:
        with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
            command = [sys.executable, "-m", "printkit", "studio", folder, "--no-open", "--messages", lang]
            with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
                try:
                    assert server.stderr
                    (address,) = re.findall(r"http\S+", server.stderr.readline())
                    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                    page = browser.new_page(viewport={"width": 1366, "height": 800})
                    page.goto(address)
                    visit(page, lang)
                finally:
                    server.terminate()


if __name__ == "__main__":
    main()
