"""Seconds from a key in the studio's editor until Chromium has painted the page that changed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.issues import with_story
from benchmarks.measure import environment, printkit

_PAUSE = 3000
"""Milliseconds, in which the checks that follow an edit end."""
_WATCH = """() => {
    window.painted = new Promise((done) => {
        let start = 0;
        addEventListener("keydown", () => { start = performance.now(); }, {once: true, capture: true});
        const picture = document.querySelector(".marked").parentElement.querySelector(".picture");
        const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        new MutationObserver(painted).observe(picture, {childList: true});
    });
}"""


def edit_times(folder: Path, edits: int) -> tuple[int, list[float]]:
    """With the number of pages in the book."""
    from playwright.sync_api import sync_playwright

    with_story(folder / "studio" / "edited", 1)
    command = [sys.executable, *printkit("studio studio --no-open --port 0 --messages en")]
    with (
        subprocess.Popen(
            command, cwd=folder, env=environment(folder), stderr=subprocess.PIPE, encoding="utf-8"
        ) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stderr
            (address,) = re.findall(r"http\S+", server.stderr.readline())
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page, times = browser.new_page(viewport={"width": 1366, "height": 800}), []
            page.goto(f"{address}#issue=edited&lang=ja&pane=text")
            page.get_by_text("軒目の親戚").click()
            page.locator(".marked").wait_for(state="attached")
            for _ in range(edits):
                page.wait_for_timeout(_PAUSE)
                page.evaluate(_WATCH)
                page.keyboard.press("a")
                times.append(page.evaluate("painted") / 1000)
            return page.locator("figure").count(), times
        finally:
            server.terminate()
