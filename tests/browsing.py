"""Working the studio's page as a person does."""

from contextlib import contextmanager

from playwright.sync_api import expect


def open_pane(page, studio, pane, lang="ja"):
    page.goto(f"{studio.address}#issue={studio.issue}&lang={lang}&pane={pane}")


def reach(page, control):
    """By the Tab key alone."""
    expect(control).to_be_visible()
    for _ in range(300):
        if control.evaluate("control => control === document.activeElement"):
            return
        is_behind = control.evaluate(
            "control => document.activeElement.compareDocumentPosition(control) === 2"
        )
        page.keyboard.press("Shift+Tab" if is_behind else "Tab")
    raise AssertionError(f"The keyboard does not reach {control}")


def press(page, control):
    reach(page, control)
    page.keyboard.press("Enter")


def type_in(page, control, text):
    reach(page, control)
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type(text)


@contextmanager
def converting(page, kana, kanji):
    """As an input method does it. The conversion is under way inside the block."""
    browser = page.context.new_cdp_session(page)
    for n in range(1, len(kana) + 1):
        browser.send("Input.imeSetComposition", {"text": kana[:n], "selectionStart": n, "selectionEnd": n})
    yield
    browser.send("Input.insertText", {"text": kanji})


def paste(control, text):
    control.focus()
    control.evaluate(
        """(control, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            const details = {clipboardData, bubbles: true, cancelable: true};
            control.dispatchEvent(new ClipboardEvent("paste", details));
        }""",
        text,
    )


def until(page, is_so):
    """The count only stops a failure from hanging."""
    for _ in range(600):
        if is_so():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never came about.")


def click_on(page, number, box):
    """A box is in shares of that page."""
    paper = page.locator(".paper").nth(number - 1)
    size, (left, top, width, height) = paper.bounding_box(), box
    paper.click(position={"x": (left + width / 2) * size["width"], "y": (top + height / 2) * size["height"]})
