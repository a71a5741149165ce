import re

import pytest
from helpers import axe_faults, own_issue, write
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

WATCH_FOR_BLANKS = """() => {
    window.blanks = 0;
    const look = () => {
        const picture = document.querySelectorAll("figure img")[1];
        if (!picture?.complete || !picture.naturalWidth) window.blanks++;
        requestAnimationFrame(look);
    };
    look();
}"""


def test_an_author_saves_slips_and_mends(page, preview, tmp_path):
    page.goto(preview(own_issue(tmp_path)).address)
    desk, second = page.locator("#desk"), page.get_by_alt_text("Page 2", exact=True)
    expect(second).to_be_visible()
    cover, left, right = (page.locator("figure").nth(n).bounding_box() for n in range(3))
    assert cover["y"] < left["y"] == right["y"]
    assert left["x"] < right["x"] == cover["x"]

    desk.evaluate("desk => desk.scrollTop = 900")
    page.evaluate(WATCH_FOR_BLANKS)
    before = second.get_attribute("src")
    write(tmp_path / "ja/story.md", "# おはなし\n\nあたらしい おはなしです。\n")
    expect(second).not_to_have_attribute("src", before)

    write(tmp_path / "ja/story.md", "# おはなし\n\n{{ rules.jokr }}\n")
    expect(page.get_by_role("alert")).to_contain_text("story.md:3")
    expect(second).to_be_in_viewport()
    (tmp_path / "ja/story.md").unlink()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(second).to_have_attribute("src", before)
    assert desk.evaluate("desk => desk.scrollTop") == 900
    assert page.evaluate("blanks") == 0

    safe = page.locator(".guide.safe").nth(1)
    expect(safe).to_be_hidden()
    page.get_by_label("Guides").check()
    assert (safe.bounding_box()["x"] - left["x"]) / left["width"] * 148 == pytest.approx(6, abs=0.2)

    page.get_by_role("button", name="ボード").click()
    expect(page.locator(".book")).to_have_count(0)
    expect(page.get_by_alt_text("Page 1", exact=True)).to_be_visible()
    page.get_by_role("button", name="ルールブック").click()
    assert desk.evaluate("desk => desk.scrollTop") == 900

    page.get_by_label("Single pages").check()
    page.get_by_role("button", name="Zoom in").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(second).to_have_attribute("src", re.compile("2-1200"))
    assert page.locator("figure").nth(1).bounding_box()["width"] > 2 * left["width"]
    before = second.get_attribute("src")
    write(tmp_path / "ja/story.md", "# おはなし\n\nもうひとつの おはなしです。\n")
    expect(second).not_to_have_attribute("src", before)
    expect(page.get_by_role("button", name="Zoom in")).to_be_focused()
    place = desk.evaluate("desk => desk.scrollTop")
    page.reload()
    expect(second).to_be_in_viewport()
    assert desk.evaluate("desk => desk.scrollTop") == pytest.approx(place, abs=2)
    assert axe_faults(page) == []


def test_what_authors_type_stays_text_and_the_page_speaks_their_language(page, preview, tmp_path):
    page.goto(preview(own_issue(tmp_path, "<b>key</b>: 1"), messages="ja").address)
    expect(page.get_by_role("alert")).to_contain_text("<b>key</b>")
    expect(page.locator("#status")).to_have_text("直すところがあります")
    expect(page.locator("b")).to_have_count(0)
    own_issue(tmp_path, "title: <b>あ</b>")
    expect(page.get_by_role("heading")).to_have_text("<b>あ</b>")
    expect(page.get_by_role("button", name="ルールブック")).to_be_visible()
