"""Redraw docs/images/ from the real pages."""

import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from printkit import Edition, load_issue
from printkit.bundled import TEMPLATES
from printkit.cli import printkit
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.document.text import literal
from printkit.draw.art import draw_art
from printkit.draw.pen import Pen
from printkit.issue.chain import classic_ids, magazine_ids
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.papers import Paper
from printkit.publish.shelf import shelf
from printkit.rules.settings import in_language
from printkit.typeset.style import Style

IMAGES = Path(__file__).with_name("images")
GAP = 10
BOARDS = ("2027-04", "2027-10", "goose", "snakes-and-ladders")


def save(name: str, pages: list[tuple[bytes, int]], columns: int, width: int = 1600) -> None:
    each = (width - GAP) // columns - GAP
    opened = [pypdfium2.PdfDocument(pdf)[number - 1] for pdf, number in pages]
    images = [page.render(scale=2 * each / page.get_width()).to_pil().reduce(2) for page in opened]
    tall = max(image.height for image in images) + GAP
    sheet = Image.new("RGB", (width, -(-len(images) // columns) * tall + GAP), "#d9d3cb")
    for n, image in enumerate(images):
        sheet.paste(image, (GAP + n % columns * (each + GAP), GAP + n // columns * tall))
    sheet.save(IMAGES / name, optimize=True)


def monthly_cover(folder: Path, month: int) -> bytes:
    text = f"extends: 2027-04\nmonth: 2027-{month:02}\nnumber: {month}\nmascot: null\n"
    text += "kicker: ''\ntagline: ''\ntitle: きせつのすごろく"
    (folder / "issue.yaml").write_text(text, encoding="utf-8")
    return Edition(load_issue(folder)).rulebook()


def card_faces(folder: Path) -> list[tuple[bytes, int]]:
    verse = "{name: くり, text: くりの実が いがから出てきて こんにちは, picture: chestnut, colour: brown}"
    cards = {
        "word": "{name: 雪合戦, value: 2}",
        "picture": "{name: ねこ, picture: cat, colour: green}",
        "number": "{value: 7, colour: blue}",
        "event": "{name: 流れ星, text: '[[acorn]]を2つもらう。', picture: shooting_star, colour: purple}",
        "stats": "{name: 金魚すくい, 種類: あそび, コスト: 2, 点数: 3, text: 1枚引く。, picture: goldfish}",
        "reading": verse,
        "grabbing": verse,
    }
    decks = (f"  {name}: {{name: {name}, layout: {name}, cards: [{row}]}}\n" for name, row in cards.items())
    text = "title: カード\nmonth: 2027-11\ndecks:\n" + "".join(decks)
    (folder / "issue.yaml").write_text(text, encoding="utf-8")
    pdf = Edition(load_issue(folder)).cards(sheet="single", backs="long")
    return [(pdf, number) for number in (1, 3, 5, 7, 9, 11, 13, 2)]


def diagram_pages(folder: Path) -> list[tuple[bytes, int]]:
    """The examples of docs/diagrams.md."""
    manual = Path(__file__).with_name("diagrams.md").read_text(encoding="utf-8")
    first, second = re.findall(r"````markdown\n(.*?)````", manual, re.DOTALL)
    text = "extends: 2027-11\nthings: [{name: トランプ}]\nbook: {sections: [play], filler: false}\n"
    (folder / "issue.yaml").write_text(text, encoding="utf-8")
    (folder / "ja").mkdir()
    (folder / "ja/play.md").write_text(f"{first}\n{second}", encoding="utf-8")
    pdf = Edition(load_issue(folder)).rulebook()
    (folder / "ja/play.md").unlink()
    return [(pdf, 2)]


def drawings() -> bytes:
    names = sorted(path.stem for path in (TEMPLATES / "art").glob("*.svg"))
    names = [name for name in names if not name.startswith(("cover_", "pattern_", "story_", "court_"))]
    pen = Pen(look_of(Wording(load_issue("2019-01"), "en")))
    for n, name in enumerate(names):
        x, y = n % 12 * 70, n // 12 * 70 + 8
        draw_art(pen, name, x + 11, y, 48, 48)
        pen.label(literal(name), Style(8.5, align="centre"), x + 35, y + 57, 68)
    page = pen.page(Paper(12 * 70, -(-len(names) // 12) * 70 + 10))
    return write_pdf([page], pen.look.palette, Metadata()).data


def sample_pages() -> list[tuple[bytes, int]]:
    folders = (
        Path(__file__).parent / "samples" / name for name in ("kuhn", "noughts", "go_fish", "breakthrough")
    )
    return [(Edition(load_issue(each, allow_python=True)).rulebook(), 4) for each in folders]


def write_shelf() -> None:
    """The table at the head of the gallery."""
    rows = ["| Id | Game | Family | Players | Age | Minutes | Needs |", "|---|---|---|---|---|---|---|"]
    for each in shelf():
        details, counts = each.issue.details, dict.fromkeys((each.players[0], each.players[-1]))
        cells = (
            f"`{each.issue.id}`",
            " / ".join(in_language(details.title, lang) for lang in ("ja", "en")),
            f"`{details.family}`" if details.family else "None",
            "–".join(map(str, counts))
            + {"partners": ", in pairs", "together": ", together"}.get(each.sides, ""),
            f"{details.age}+",
            str(details.minutes),
            ", ".join(each.needs).replace("_", " "),
        )
        rows.append(f"| {' | '.join(cells)} |")
    page = Path(__file__).with_name("gallery.md")
    text = re.sub(r"(?m)(^\|.*\n)+", "\n".join(rows) + "\n", page.read_text(encoding="utf-8"), count=1)
    page.write_text(text, encoding="utf-8")


def main() -> None:
    save("samples.png", sample_pages(), 4)
    IMAGES.mkdir(exist_ok=True)
    built = {name: Edition(load_issue(name)).documents() for name in magazine_ids()}
    first = built["2019-01"]
    save("pages.png", [(first["rulebook.pdf"], number) for number in (1, 4, 8, 16)], 4)
    save("covers.png", [(each["rulebook.pdf"], 1) for each in built.values()], 7)
    classics = {name: Edition(load_issue(name)).rulebook() for name in classic_ids()}
    save("classics.png", [(pdf, 1) for pdf in classics.values()], 6)
    write_shelf()
    save("boards.png", [(Edition(load_issue(name), paper="a3").board(), 1) for name in BOARDS], 2)
    told = [
        ("2027-05", "rulebook", 6),
        ("2027-05", "tokens", 1),
        ("2027-11", "rulebook", 5),
        ("2027-11", "rulebook", 8),
    ]
    save("told.png", [(built[name][f"{kind}.pdf"], number) for name, kind, number in told], 4)
    save("drawings.png", [(drawings(), 1)], 1, 1300)
    with tempfile.TemporaryDirectory() as scratch:
        puzzles = Path(scratch, "puzzles.pdf")
        printkit(["puzzle", "2019-01", "--seed", "hatsuyume", "-o", str(puzzles)], standalone_mode=False)
        sheets = [first[name] for name in ("scoresheets.pdf", "deals.pdf", "sample-game.pdf")]
        save("sheets.png", [(pdf, 1) for pdf in (*sheets, puzzles.read_bytes())], 4)
        save("cards.png", card_faces(Path(scratch)), 8, 1400)
        save("diagrams.png", diagram_pages(Path(scratch)), 1, 640)
        save("themes.png", [(monthly_cover(Path(scratch), month), 1) for month in range(1, 13)], 6)


if __name__ == "__main__":
    main()
