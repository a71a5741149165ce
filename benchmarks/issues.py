"""Issues of a chosen size, made from the bundled ones."""

import csv
from pathlib import Path

from PIL import Image

ISSUES = Path(__file__).parent.parent / "templates" / "issues"
_PROSE = (
    "{n}軒目の親戚の家に着いたのは、お正月の朝のことでした。たかしくんが先回りして、お年玉をひとりじめしようと"
    "しています。こうしてはいられません。あなたも急いで、**新年のごあいさつ**に出かけましょう。\n\n"
)
_CARD_WORDS = (
    ("王様", "忍者", "魔法使い", "先生", "海賊", "探偵", "料理人", "宇宙人", "旅人", "雪男"),
    ("森", "砂漠", "図書館", "港", "火山", "市場", "お城", "公園", "温泉", "無人島"),
    (
        *("山札から1枚引く", "手札を1枚捨てる", "となりの人と握手する", "1回休む", "好きな歌を歌う"),
        *("全員から1点もらう", "席を交換する", "もう一度引く", "早口言葉を言う", "順番が逆になる"),
    ),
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


def with_cards(folder: Path, count: int) -> Path:
    """So many cards, no two alike, each with a name, a sentence and a number, and all with one photograph."""
    (folder / "ja").mkdir(parents=True)
    Image.effect_noise((700, 500), 40).convert("RGB").save(folder / "photo.jpg", quality=80)
    rows = ["name,text,picture,value"]
    for n in range(count):
        who, where, what = (words[n // 10**k % 10] for k, words in enumerate(_CARD_WORDS))
        rows.append(f"{where}の{who},{where}で{who}に会ったら、{what}。,photo.jpg,{n + 1}")
    (folder / "cards.csv").write_text("\n".join(rows), encoding="utf-8")
    text = "title: 千枚のカード\nmonth: 2027-11\ndecks: {events: {cards: cards.csv}}\n"
    (folder / "issue.yaml").write_text(text, encoding="utf-8")
    (folder / "ja" / "play.md").write_text("# あそびかた\n", encoding="utf-8")
    return folder
