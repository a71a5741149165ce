"""What is printed where on an author's own card or token. Lengths are in millimetres, and type in points."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from printkit.problems import Problem, problem
from printkit.rules.settings import Phrase, Settings, about, too_many

PLACEHOLDER = re.compile(r"[<＜]([^<>＜＞\n]{1,40})[>＞]")
"""A column's heading in angle brackets, which stands for each card's own cell."""
COLUMNS = {
    "name": ("名前", "なまえ"),
    "text": ("文",),
    "picture": ("絵",),
    "value": ("数",),
    "count": ("枚数", "まい数", "まいすう"),
    "colour": ("color", "色"),
    "event": ("できごと", "イベント"),
    "letter": ("文字", "頭文字"),
}
SPELLINGS = {typed: column for column, others in COLUMNS.items() for typed in (column, *others)}
SUPPLIED = ("deck", "title", "motif")
"""The placeholders that are no column."""
_MOST_PARTS = 60

Length = Annotated[float, about("In mm.", -20, 500, ja="mm で。")]
Margin = Annotated[float, about("In mm.", 0, 200, ja="mm で。")]


def column_key(heading: str) -> str:
    typed = unicodedata.normalize("NFKC", heading).strip().casefold()
    return SPELLINGS.get(typed, typed)


CoverLayout = Literal["sky", "table", "banner", "poster", "window", "scroll"]


class LayoutSlot(Settings, frozen=True, kw_only=True):
    """One thing on a card. If every column that it quotes is empty, it is left out."""

    spellings: ClassVar = {"center": "centre", "中央": "centre", "左": "left", "右": "right"}

    text: Annotated[
        Phrase,
        about(
            "Words, in which <name> stands for the card's own cell.",
            ja="ことば。<名前> と書くと、カードごとのその列の中身になります。",
        ),
    ] = ""
    picture: Annotated[
        str,
        about(
            "A drawing's name, a picture's path, or a column, as <picture>.",
            ja="絵の名前、画像のファイル、または <絵> のように列。",
        ),
    ] = ""
    fit: Annotated[
        Literal["whole", "fill"],
        about("Show the whole picture, or crop it to fill.", ja="絵とわくの形がちがうときの入れ方。"),
    ] = "whole"
    fill: Annotated[
        str,
        about(
            "The colour behind it, or `pattern` for the theme's.",
            ja="うしろの色。pattern なら、テーマのもよう。",
        ),
    ] = ""
    edge: Annotated[str, about("The colour of the line round it.", ja="まわりの線の色。")] = ""
    edge_width: Annotated[float, about("In mm.", 0, 10, ja="mm で。")] = 0.5
    shape: Annotated[Literal["box", "circle"], about("Of the fill and the edge.", ja="地とふちの形。")] = (
        "box"
    )
    radius: Annotated[float, about("Of a box's corners, in mm.", 0, 100, ja="四角の角の半径（mm）。")] = 0
    padding: Annotated[
        float,
        about(
            "Between its edge and its words or picture, in mm.", 0, 50, ja="ふちと、ことばや絵の間（mm）。"
        ),
    ] = 0
    size: Annotated[
        float,
        about(
            "The largest type, in points. It shrinks to fit, down to 6.",
            6,
            400,
            ja="いちばん大きいときのポイント数。入らなければ、6まで小さくなります。",
        ),
    ] = 12
    colour: Annotated[str, about("Of the words.", ja="文字の色。")] = "ink"
    bold: Annotated[bool, about("In the headings' font.", ja="見出しのフォントにします。")] = False
    halo: Annotated[
        bool,
        about(
            "A white edge round the letters, for words over a picture.",
            ja="絵の上でも読めるように、文字を白でふち取ります。",
        ),
    ] = False
    align: Annotated[
        Literal["left", "centre", "right"], about("Across the box.", ja="わくの中での、横の位置。")
    ] = "centre"
    valign: Annotated[
        Literal["top", "middle", "bottom"], about("Down the box.", ja="わくの中での、たての位置。")
    ] = "middle"
    vertical: Annotated[
        bool, about("Japanese runs down, in columns from the right.", ja="日本語を、右からたてに書きます。")
    ] = False
    wrap: Annotated[
        bool,
        about(
            "If false, smaller type is tried before another line.",
            ja="false なら、改行する前に文字を小さくしてみます。",
        ),
    ] = True
    turn: Annotated[Literal[0, 90, 180, 270], about("Clockwise, in degrees.", ja="時計回りの角度。")] = 0
    when: Annotated[
        tuple[str, ...],
        about(
            "Only on cards that have all of these columns filled.",
            ja="この列が全部うまっているカードにだけ、のせます。",
        ),
    ] = ()
    unless: Annotated[
        tuple[str, ...],
        about(
            "Only on cards that have none of these columns filled.",
            ja="この列が全部空のカードにだけ、のせます。",
        ),
    ] = ()
    share: Annotated[
        float,
        about("In a stack, its share of the room.", 1, 100, ja="たてにならべたとき、これが使う高さの割合。"),
    ] = 1

    @property
    def quoted(self) -> list[str]:
        """The columns that it prints."""
        return _quoted(*_versions(self.text), self.picture)

    @property
    def columns(self) -> list[str]:
        """Those that it prints, or depends on."""
        tested = (column_key(each.strip("<>")) for each in (*self.when, *self.unless))
        return [*self.quoted, *_quoted(self.fill, self.edge, self.colour), *tested]


class LayoutPart(LayoutSlot, frozen=True, kw_only=True):
    box: Annotated[
        tuple[Length, ...],
        about(
            "Left, top, width and height. By default, the whole card.",
            ja="左、上、はば、高さの順に。決めなければ、カード全体。",
        ),
    ] = ()
    stack: Annotated[
        tuple[LayoutSlot, ...],
        about(
            "Things that share the box from the top down, closing up any gap.",
            ja="わくを上から分けあうもの。ないものの分は、つめます。",
        ),
    ] = ()

    def faults(self) -> Iterator[Problem]:
        if self.box and (len(self.box) != 4 or min(self.box[2:]) <= 0):
            yield problem("bad_box", key=("box",))
        if not (self.text or self.picture or self.fill or self.edge or self.stack):
            yield problem("empty_part")
        yield from too_many("stack", self.stack, _MOST_PARTS)


class CardLayout(Settings, frozen=True, kw_only=True):
    size: Annotated[
        str,
        about(
            "The card that it was drawn for. By default, the deck's own size.",
            ja="どの大きさのカードに合わせて作ったか。決めなければ、このカードの大きさ。",
        ),
    ] = ""
    parts: Annotated[
        tuple[LayoutPart, ...],
        about("What is printed, each over those before it.", ja="あとのものほど、上に重なります。"),
    ]

    def faults(self) -> Iterator[Problem]:
        return too_many("parts", self.parts, _MOST_PARTS)

    @property
    def slots(self) -> list[LayoutSlot]:
        return [slot for part in self.parts for slot in (part, *part.stack)]


class SheetGrid(Settings, frozen=True):
    """Pre-cut paper."""

    columns: Annotated[int, about("Cards across the sheet.", 1, 30, ja="紙の横にならぶ枚数。")]
    rows: Annotated[int, about("Cards down the sheet.", 1, 40, ja="紙のたてにならぶ枚数。")]
    left: Annotated[
        Margin | None,
        about("The left margin. By default, centred.", ja="決めなければ、左右のまんなかに置きます。"),
    ] = None
    top: Annotated[
        Margin | None,
        about("The top margin. By default, centred.", ja="決めなければ、上下のまんなかに置きます。"),
    ] = None
    column_gap: Annotated[float, about("In mm.", 0, 100, ja="mm で。")] = 0
    row_gap: Annotated[float, about("In mm.", 0, 100, ja="mm で。")] = 0
    landscape: Annotated[bool, about("The sheet lies on its side.", ja="紙を横長に使います。")] = False


def _versions(phrase: Phrase) -> list[str]:
    return [phrase] if isinstance(phrase, str) else list(phrase.values())


def _quoted(*texts: str) -> list[str]:
    return [column_key(heading) for text in texts for heading in PLACEHOLDER.findall(text)]
