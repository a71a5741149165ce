"""The keys of issue.yaml that say what an issue holds: its things, pieces, sheets and goods."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal
from unicodedata import normalize

from msgspec import field

from printkit.problems import Problem, problem, unknown
from printkit.rules.layouts import CardLayout, SheetGrid
from printkit.rules.own_pieces import TokenShape
from printkit.rules.settings import Phrase, Settings, about, too_many

_MOST_ROWS, _MOST_COLUMNS, _MOST_CORNERS, _MOST_PICTURES = 30, 20, 40, 3
_ADDRESS = re.compile(r"https?://[^\s/?#]+\S*")
LONGEST_ADDRESS = 300
_GOODS = (
    *("booklet", "rulebook", "cards", "tokens", "scoresheets", "deals", "board", "sample-game"),
    *("leaflet", "label", "sign"),
)


class ThingSettings(Settings, frozen=True):
    name: Annotated[
        Phrase,
        about(
            "What it is. トランプ, サイコロ and コマ are drawn as such.",
            ja="トランプ、サイコロ、コマなどは、名前だけで絵がつきます。",
        ),
    ]
    count: Annotated[int, about("How many there are.", 1, 9999, ja="いくつ使うか。")] | None = None
    unit: Annotated[
        Phrase, about("The word that it is counted with, such as 本.", ja="「本」「個」など。")
    ] = ""
    note: Annotated[
        Phrase, about("A few words under it, in place of the count.", ja="数のかわりに、下にそえることば。")
    ] = ""
    picture: Annotated[
        str, about("A drawing's name or a picture's path.", ja="絵の名前か、画像のファイル。")
    ] = ""
    kind: Annotated[
        Literal["playing_cards", "dice", "pawns", "other"] | None,
        about("What it is, if its name does not say.", ja="名前からわからないときに、何なのかを決めます。"),
    ] = None
    sides: Annotated[
        int, about("The highest number on these dice.", 2, 20, ja="サイコロのいちばん大きい目。")
    ] = 6


class _SetSettings(Settings, frozen=True, kw_only=True):
    name: Annotated[Phrase, about("What the book calls them.", ja="本の中でのよび名。")] = ""
    unit: Annotated[
        Phrase, about("The word that they are counted with, such as 人.", ja="「枚」「人」など。")
    ] = ""
    layout: Annotated[
        str | CardLayout,
        about(
            "A layout's name, or a layout. By default, one that suits.",
            ja="レイアウトの名前か、レイアウト。書かなければ、列に合うもの。",
        ),
    ] = ""
    colour: Annotated[
        str, about("For the pieces that have none of their own.", ja="表で色を決めていないものの色。")
    ] = "main"
    back: Annotated[
        str | CardLayout,
        about("A picture, a layout's name, or a layout.", ja="絵か、レイアウトの名前か、レイアウト。"),
    ] = "back"


class DeckSettings(_SetSettings, frozen=True, kw_only=True):
    cards: Annotated[
        Any,
        about(
            "The name of a CSV or xlsx file, or a list of rows.",
            ja="CSV か xlsx のファイルの名前、または行のリスト。",
        ),
    ]
    size: Annotated[
        str,
        about(
            "poker, bridge, mini, square, karuta, business, or as 70x120 in mm.",
            ja="poker, bridge, mini, square, karuta, business、または 70x120 のように mm で。",
        ),
    ] = "poker"
    sheet: Annotated[
        Literal["cut", "ten-up", "single"] | SheetGrid,
        about(
            "To cut out, for ten-up business-card paper, one to a page, or a grid of your own.",
            ja="cut（切る）, ten-up（10面の名刺用紙）, single（1枚ずつ）、または自分のならべ方。",
        ),
    ] = "cut"


class TokenSettings(_SetSettings, frozen=True, kw_only=True):
    pieces: Annotated[
        Any,
        about(
            "The name of a CSV or xlsx file, or a list of rows.",
            ja="CSV か xlsx のファイルの名前、または行のリスト。",
        ),
    ]
    shape: Annotated[
        TokenShape,
        about("Flat, or to fold so that it stands.", ja="平らなものと、折って立てるものがあります。"),
    ] = "round"
    size: Annotated[str, about("Of its face in mm, as 25 or 30x45.", ja="25 や 30x45 のように、mm で。")] = ""
    outline: Annotated[
        tuple[tuple[Annotated[float, about("Percent.", 0, 100, ja="パーセント。")], ...], ...],
        about(
            "Where a folded piece is cut: corners as [across, down], from the top of the fold to its foot.",
            ja="二つ折りのコマを切る線。角を [横, たて] で、折り目の上から足もとへ順に。",
        ),
    ] = ()
    depth: Annotated[
        float, about("The height of a box's walls, in mm.", 8, 80, ja="箱のかべの高さ（mm）。")
    ] = 20

    def faults(self) -> Iterator[Problem]:
        corners = self.outline
        is_whole = len(corners) > 2 and all(len(each) == 2 for each in corners)
        if corners and not (self.shape == "folded" and is_whole and corners[0][0] == corners[-1][0] == 0):
            yield problem("bad_outline", key=("outline",))
        yield from too_many("outline", corners, _MOST_CORNERS)


class CardSheetSettings(Settings, frozen=True):
    spellings: ClassVar = {
        "長辺": "long",
        "長辺とじ": "long",
        "短辺": "short",
        "短辺とじ": "short",
        "なし": "none",
    }

    backs: Annotated[
        Literal["none", "long", "short"],
        about(
            "Print backs, for two-sided printing that flips on this edge.",
            ja="うら面の印刷。long（長辺とじ）, short（短辺とじ）。",
        ),
    ] = "none"
    marks: Annotated[
        Literal["lines", "corners", "none"],
        about(
            "Where to cut: whole lines, or marks at the corners.",
            ja="切るところを、線で示すか、角の印で示すか。",
        ),
    ] = "lines"
    gap: Annotated[
        float,
        about(
            "Between cards, in mm. Art runs on into it.",
            0,
            20,
            ja="カードの間（mm）。絵は、そこまでのびます。",
        ),
    ] = 0


class LineLook(Settings, frozen=True, kw_only=True):
    picture: Annotated[
        tuple[str, ...],
        about("Up to three drawings beside the row's name.", ja="行の名前にそえる絵。3つまで。"),
    ] = ()
    frame: Annotated[
        str, about("A drawing to write each number in, or `none`.", ja="中に数を書く絵。いらなければ none。")
    ] = ""
    mark: Annotated[
        str, about("A drawing to colour, in place of each box.", ja="□のかわりにならべて、ぬる絵。")
    ] = ""
    pile: Annotated[
        bool, about("Whether the boxes are piled on a tray.", ja="□を、台の上に山の形に積むか。")
    ] = False

    def faults(self) -> Iterator[Problem]:
        return too_many("picture", self.picture, _MOST_PICTURES)


class SheetLine(LineLook, frozen=True):
    name: Annotated[Phrase, about("The row's heading.", ja="行の見出し。")]
    note: Annotated[Phrase, about("Small words under it.", ja="見出しの下の、小さなことば。")] = ""
    unit: Annotated[
        Phrase,
        about(
            "Small words in the corner of each cell, such as 点.",
            ja="らんのすみに、小さく入ります。「点」など。",
        ),
    ] = ""
    boxes: Annotated[
        str,
        about(
            "Boxes to tick in each cell: a number, or the name of a value.",
            ja="それぞれのらんの□の数。「ルールの数」の名前でも書けます。",
        ),
    ] = "0"
    strong: Annotated[bool, about("Set off, as a total is.", ja="合計の行のように、目立たせます。")] = False

    def faults(self) -> Iterator[Problem]:
        yield from super().faults()
        for key in ("name", "note", "boxes"):
            if "{{" in str(getattr(self, key)):
                yield problem("braces_in_sheet", key=(key,))


class OwnScoreSheet(Settings, frozen=True):
    rows: Annotated[
        tuple[str | SheetLine, ...],
        about("By default, those of the game's scoring.", ja="決めなければ、ゲームの得点から作ります。"),
    ] = ()
    columns: Annotated[
        tuple[Phrase, ...],
        about(
            "Headings. By default, a blank for each player.",
            ja="決めなければ、あそぶ人の名前を書くらんになります。",
        ),
    ] = ()
    corner: Annotated[Phrase, about("The words in the top left cell.", ja="左上のらんに入れることば。")] = ""
    lines: Annotated[
        dict[str, LineLook],
        about("How the game's own rows look, by id.", ja="ゲームから作られる行の見た目。id ごとに書きます。"),
    ] = field(default_factory=dict)
    scenery: Annotated[
        tuple[str, ...],
        about(
            "Drawings to colour along the foot. By default, the theme's.",
            ja="下にならべる、ぬり絵。書かなければテーマの絵。",
        ),
    ] = ()

    def faults(self) -> Iterator[Problem]:
        yield from too_many("rows", self.rows, _MOST_ROWS)
        yield from too_many("columns", self.columns, _MOST_COLUMNS)


class BookSettings(Settings, frozen=True):
    sections: Annotated[
        tuple[str, ...],
        about(
            "The sections in order, by their files' names without .md.",
            ja="章の順番。ファイルの名前から .md をのぞいて書きます。",
        ),
    ] = ()
    omit: Annotated[tuple[str, ...], about("Sections to leave out.", ja="本から外す章。")] = ()
    filler: Annotated[
        bool,
        about(
            "Whether the book is rounded up to a multiple of four pages.",
            ja="中とじの本にしやすいように、ページ数をそろえます。",
        ),
    ] = True


class Link(Settings, frozen=True):
    url: Annotated[str, about("An address that begins with https://.", ja="https:// で始まるアドレス。")]
    name: Annotated[Phrase, about("What a reader finds there.", ja="そこに何があるか。")] = ""

    def faults(self) -> Iterator[Problem]:
        return address_faults(self.url, ("url",))


def address_faults(url: str, key: tuple[str, ...] = ()) -> Iterator[Problem]:
    if not (_ADDRESS.fullmatch(url) and url.isprintable() and len(url.encode()) <= LONGEST_ADDRESS):
        yield problem("bad_link", key=key, text=url[:60], high=LONGEST_ADDRESS)


class ShopSettings(Settings, frozen=True):
    files: Annotated[
        tuple[str, ...],
        about(
            "What goes in the ZIP: documents by name, and files of your own by path.",
            ja="ZIP に入れるもの。印刷物は名前で、自分のファイルは場所で書きます。",
        ),
    ] = ()
    samples: Annotated[
        tuple[str, ...],
        about(
            "The listing's pages: `cover`, a page's number, or a sheet, as `cards 2`.",
            ja="見本にするページ。cover、ページの番号、または cards 2 のようにシート。",
        ),
    ] = ()
    mark: Annotated[
        bool, about("Whether samples carry a SAMPLE mark.", ja="見本の画像に、すかしを入れます。")
    ] = True
    price: Annotated[
        Phrase,
        about("For the table sign, as it is to be printed.", ja="卓上の看板に、書いたとおりにのります。"),
    ] = ""

    def faults(self) -> Iterator[Problem]:
        for n, name in enumerate(self.files):
            if name not in _GOODS and "." not in name:
                yield unknown("unknown_goods", name, _GOODS, key=("files", n))
        for n, typed in enumerate(self.samples):
            kind = re.sub(r"[\s:-]*\d*$", "", normalize("NFKC", typed).casefold().strip())
            if kind not in ("", "cover", *_GOODS[1:]):
                yield unknown("unknown_sample", typed, ("cover", *_GOODS[1:]), key=("samples", n))
        yield from too_many("files", self.files, _MOST_ROWS)
        yield from too_many("samples", self.samples, _MOST_ROWS)
