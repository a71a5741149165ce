"""The web edition in Chromium, at the width of a phone."""

import io

import pytest
from helpers import node_module, own_issue, write
from PIL import Image
from playwright.sync_api import expect

from printkit.svg import write_svg
from tests.pictures import test_art as art
from tests.web.test_site import site

pytestmark = pytest.mark.slow
LOAD_ALL = """async () => {
    for (const image of document.images) { image.loading = "eager"; await image.decode(); }
    await document.fonts.ready;
}"""


def opened(page, folder):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto((folder / "index.html").as_uri())
    page.evaluate(LOAD_ALL)
    return requests


def violations(page):
    page.add_script_tag(path=node_module("axe-core/axe.min.js"))
    return [(each["id"], each["nodes"][0]["html"]) for each in page.evaluate("axe.run()")["violations"]]


@pytest.mark.parametrize(
    ("name", "lang"), [("2019-01", "ja"), ("2027-01", "en"), ("2027-02", "ja"), ("2027-04", "ja")]
)
def test_it_fits_a_phone_fetches_nothing_and_passes_axe(page, tmp_path, name, lang):
    folder = site(name, tmp_path, "--lang", lang)
    requests = opened(page, folder)
    assert len(requests) > 20 and all(url.startswith(folder.as_uri()) for url in requests)
    assert page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"] * 2
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []


def test_a_pale_theme_and_awkward_text_do_too(page, tmp_path):
    issue = own_issue(tmp_path / "a", "theme: pale", "2027-02")
    palette = '{main: "#ffc0cb", deep: "#aaddaa", accent: "#203040", tint: "#707070"}'
    write(
        issue / "themes/pale.yaml",
        f"palette: {palette}\npattern: pattern_uroko\ncover: cover_02\nmotifs: [cat]",
    )
    table = "|" + "ながい見出し|" * 9 + "\n|" + "---|" * 9 + "\n|" + "12345678|" * 9
    write(issue / "ja/rulebook.md", f"### 小さな見出し\n\n{'W' * 80}\n\n{table}\n\n![いぬ](p.jpg)")
    Image.new("RGB", (1200, 900), "teal").save(issue / "p.jpg")
    opened(page, site(issue, tmp_path / "out"))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []


def test_the_switch_hides_furigana_in_text_and_pictures_and_is_remembered(page, tmp_path):
    opened(page, site("2027-02", tmp_path))
    reading, picture = page.locator("main rt").first, page.locator("img[alt^=サイコロ]").first
    expect(reading).to_be_visible()
    before = Image.open(io.BytesIO(picture.screenshot())).convert("L")
    page.get_by_role("switch").press("Space")
    expect(reading).to_be_hidden()
    page.evaluate(LOAD_ALL)
    after = Image.open(io.BytesIO(picture.screenshot())).convert("L")
    assert sum(after.histogram()[:200]) < sum(before.histogram()[:200]) - 50
    page.reload()
    expect(page.get_by_role("switch")).not_to_be_checked()
    page.get_by_role("navigation").get_by_role("link", name="早見表").first.click()
    expect(page.get_by_role("heading", name="早見表")).to_be_in_viewport()


def test_svg_draws_what_the_pdf_does(page, tmp_path):
    page.set_viewport_size({"width": 1020, "height": 300})
    for specimen in art.SPECIMENS:
        write(tmp_path / "a.svg", write_svg(art.drawn(specimen).items, art.SIZE, art.look().palette, ""))
        source = (
            f'<body style="margin:0"><img src="a.svg?{specimen.__name__}" width="1020" style="display:block">'
        )
        page.goto(write(tmp_path / "a.html", source).as_uri())
        reference = Image.open(art.REFERENCES / f"{specimen.__name__}.png")
        assert art.differing_pixels(Image.open(io.BytesIO(page.screenshot())), reference) < 150, specimen
