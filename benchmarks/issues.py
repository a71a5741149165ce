"""Issues of a chosen size, made from the bundled ones."""

import csv
from pathlib import Path

ISSUES = Path(__file__).parent.parent / "templates" / "issues"
_PROSE = (
    "{n}軒目の親戚の家に着いたのは、お正月の朝のことでした。たかしくんが先回りして、お年玉をひとりじめしようと"
    "しています。こうしてはいられません。あなたも急いで、**新年のごあいさつ**に出かけましょう。\n\n"
)


def with_story(folder: Path, paragraphs: int, edit: int = 0) -> Path:
    """2019-01 with a story of that length. No two paragraphs are alike, and `edit` changes the first."""
    (folder / "ja").mkdir(parents=True, exist_ok=True)
    if not edit:
        (folder / "issue.yaml").write_text("extends: 2019-01\n", encoding="utf-8")
    prose = "".join(_PROSE.format(n=n) for n in (edit + 1, *range(2, paragraphs + 1)))
    story = '# おはなし\n\n{{ picture("story_01") }}\n\n' + prose
    (folder / "ja" / "story.md").write_text(story, encoding="utf-8")
    return folder


def with_squares(folder: Path, count: int) -> Path:
    """2027-04 with its squares repeated until the goal has that number, but for jumps to a fixed square."""
    with (ISSUES / "2027-04" / "squares.csv").open(encoding="utf-8-sig", newline="") as file:
        start, *middle, goal = csv.DictReader(file)
    middle = [square for square in middle if square["event"] != "go_to"]
    squares = [start, *(middle[n % len(middle)] for n in range(count - 1)), goal]
    folder.mkdir()
    with (folder / "long.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(start))
        writer.writeheader()
        writer.writerows(square | {"number": n} for n, square in enumerate(squares))
    (folder / "issue.yaml").write_text("extends: 2027-04\nrules: {squares: long.csv}\n", encoding="utf-8")
    return folder
