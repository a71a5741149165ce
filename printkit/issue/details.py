"""The keys of issue.yaml, and of a theme."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, Literal

from msgspec import field

from printkit.issue.contents import (
    BookSettings,
    CardSheetSettings,
    DeckSettings,
    Link,
    OwnScoreSheet,
    ShopSettings,
    ThingSettings,
    TokenSettings,
)
from printkit.problems import Problem, problem, unknown
from printkit.rules.layouts import CoverLayout
from printkit.rules.settings import Phrase, Settings, about, in_language, too_many

FORMAT = 1
_MOST = {"things": 24, "decks": 20, "tokens": 20, "links": 4}
_TERMS = ("personal", "share")
_ZODIAC = "申酉戌亥子丑寅卯辰巳午未"
Kept = Literal[
    "title",
    "kicker",
    "tagline",
    "seed",
    "theme",
    "cover",
    "mascot",
    "opening",
    "story",
    "pictures",
    "words",
    "rival",
    "rule_names",
    "squares",
    "cards",
]


class Credit(Settings, frozen=True):
    """For an edition of somebody else's game."""

    title: Annotated[Phrase, about("The original game's title.", ja="もとになったゲームの名前。")]
    source: Annotated[
        Phrase,
        about(
            "Who published it, and where; printed on the cover.",
            ja="だれが、どこで発表したか。表紙にのります。",
        ),
    ]
    url: Annotated[str, about("Its address.", ja="原作を読めるページ。")] = ""


class Mascot(Settings, frozen=True):
    name: Annotated[Phrase, about("Who gives the tips.", ja="ヒントを話すキャラクター。")]
    art: Annotated[
        str,
        about(
            "The whole figure, for the cover: a drawing's name or a picture's path.",
            ja="表紙に出す全身の絵。絵の名前か、画像のファイル。",
        ),
    ]
    face: Annotated[str, about("The face, for speech bubbles.", ja="ふきだしにそえる顔。")]


class CoverPieces(Settings, frozen=True):
    hand: Annotated[
        str,
        about(
            "Cards held, or dice thrown, as in a diagram.",
            ja="手に持つカードや、ふるサイコロ。図と同じ書き方です。",
        ),
    ] = ""
    table: Annotated[
        str,
        about("What is on the table. A `/` begins a row.", ja="テーブルの上のもの。`/` で次の列になります。"),
    ] = ""


class Fonts(Settings, frozen=True):
    body: Annotated[
        str,
        about(
            "A font file in the issue's folder, for running text.",
            ja="本文に使う、この号のフォルダーにあるフォントのファイル。",
        ),
    ] = ""
    bold: Annotated[
        str,
        about(
            "A font file in the issue's folder, for headings and emphasis.",
            ja="見出しと太字に使う、この号のフォルダーにあるフォントのファイル。",
        ),
    ] = ""


class Details(Settings, frozen=True, kw_only=True):
    format: Annotated[
        int, about("The version of this file format.", 1, FORMAT, ja="このファイルの形式の版。")
    ] = 1
    extends: Annotated[
        str,
        about(
            "A bundled id or a folder, which supplies all that is not given here.",
            ja="もとにする号の名前かフォルダー。ここに書かないことは、そこから引きつぎます。",
        ),
    ] = ""
    family: Annotated[
        str,
        about(
            "The family of the game. With none, the game is told in words.",
            ja="ゲームの種類。書かなければ、ルールは文章だけで説明します。",
        ),
    ] = ""
    title: Annotated[Phrase, about("The game's name.", ja="表紙に大きくのる名前。")]
    kicker: Annotated[
        Phrase, about("A few words that come before the title.", ja="名前の前に、小さくそえます。")
    ] = ""
    tagline: Annotated[Phrase, about("One line for the cover.", ja="表紙にのせる1行。")] = ""
    series: Annotated[Phrase, about("The magazine's name.", ja="雑誌やシリーズの名前。")] = ""
    number: Annotated[int | None, about("The issue's number in the series.", ja="シリーズの何号目か。")] = (
        None
    )
    month: Annotated[
        str, about("The issue's year and month, as 2027-01.", ja="この号の年と月。2027-01 のように。")
    ]
    dated: Annotated[
        bool,
        about(
            "Whether the cover shows the number and the month, as a magazine's does.",
            ja="雑誌のように、号数と年月を表紙にのせるかどうか。",
        ),
    ] = True
    released: Annotated[
        str, about("The day of publication, as 2026-12-25.", ja="発行日。2026-12-25 のように。")
    ] = ""
    version: Annotated[str, about("The version of the book.", ja="本の版の番号。")] = "1.0"
    author: Annotated[Phrase, about("Who made this book.", ja="この本を作った人。")] = ""
    contact: Annotated[
        Phrase, about("How readers can reach them, or `none`.", ja="読者からの連絡先。のせないなら none。")
    ] = ""
    credit: Annotated[
        Credit | None,
        about(
            "The original, if this is an unofficial edition.", ja="ほかの人のゲームの非公式版なら、その原作。"
        ),
    ] = None
    age: Annotated[int, about("The youngest age suggested.", 1, 99, ja="何歳からあそべるか。")] = 6
    minutes: Annotated[
        int, about("About how long a game takes.", 1, 999, ja="1ゲームにかかる、だいたいの時間。")
    ] = 30
    seed: Annotated[
        str,
        about(
            "The seed of the deals that `build` prints. The month, if not given.",
            ja="build が印刷するくばり方のシード。書かなければ、年と月。",
        ),
    ] = ""
    deals: Annotated[
        int,
        about("How many deal sheets `build` prints.", 0, 1000, ja="build が印刷する、くばり方のシートの数。"),
    ] = 4
    theme: Annotated[
        str,
        about(
            "A theme's name. The month's own, 01 to 12, if not given.",
            ja="テーマの名前。書かなければ、その月のもの（01〜12）。",
        ),
    ] = ""
    zodiac: Annotated[
        str | None,
        about(
            "The character in the cover's seal. In January, the year's sign.",
            ja="表紙のはんこに入る文字。1月号は、決めなければその年の干支です。",
        ),
    ] = None
    mascot: Annotated[
        Mascot | None,
        about("The character on the cover and beside the tips.", ja="表紙と、ヒントのふきだしに出ます。"),
    ] = None
    paper: Annotated[
        Literal["a5", "b5", "a4", "half-letter"],
        about("The book's paper.", ja="ルールブックの1ページの大きさ。"),
    ] = "a5"
    sheet_paper: Annotated[
        Literal["a4", "b4", "a3", "letter"],
        about("The paper of sheets and boards.", ja="シートやボードを印刷する紙。"),
    ] = "a4"
    furigana: Annotated[
        Literal["all", "none", "1", "2", "3", "4", "5", "6"],
        about(
            "On all kanji, on none, or on those not taught by the end of that school year.",
            ja="all（すべての漢字）, none（なし）、または学年（その学年までに習わない漢字だけ）。",
        ),
    ] = "all"
    cover: Annotated[
        str,
        about(
            "A picture in the issue's folder, in place of the cover's drawing.",
            ja="表紙の絵のかわりに使う、この号のフォルダーにある画像。",
        ),
    ] = ""
    cover_layout: Annotated[
        CoverLayout | None,
        about(
            "The cover's composition. The theme's, if not given.",
            ja="表紙の構図。書かなければ、テーマのものです。",
        ),
    ] = None
    cover_pieces: Annotated[
        CoverPieces | None, about("The pieces in play on the cover.", ja="表紙であそんでいるカードやコマ。")
    ] = None
    logo: Annotated[
        Phrase,
        about(
            "The title again, with `/` where the cover breaks it and `*` round its large words.",
            ja="表紙の題名。改行するところに `/` を入れ、大きくすることばを `*` ではさみます。",
        ),
    ] = ""
    fonts: Annotated[Fonts, about("Fonts of your own.", ja="自分のフォントを使うときに。")] = Fonts()
    found_examples: Annotated[
        tuple[str, ...],
        about(
            "Examples to find by search, though a file exists.",
            ja="ファイルがあっても、自動でさがしなおす例。",
        ),
    ] = ()
    kept: Annotated[
        tuple[Kept, ...],
        about(
            "What is kept on purpose from the other month's issue that this one extends.",
            ja="もとにしたほかの月の号から、わざと残すもの。",
        ),
    ] = ()
    profiles: Annotated[
        dict[str, Any],
        about(
            "A print shop's own figures, by profile.", ja="印刷所ごとの指定の値。プロファイルごとに書きます。"
        ),
    ] = field(default_factory=dict)
    things: Annotated[
        tuple[ThingSettings, ...],
        about("What is needed, besides decks and tokens.", ja="自分のカードやコマのほかに、いるもの。"),
    ] = ()
    decks: Annotated[
        dict[str, DeckSettings | None],
        about("Your own cards, by id.", ja="自分のカード。id ごとに書きます。"),
    ] = field(default_factory=dict)
    tokens: Annotated[
        dict[str, TokenSettings | None],
        about("Your own tokens, by id.", ja="自分のコマ。id ごとに書きます。"),
    ] = field(default_factory=dict)
    card_sheets: Annotated[
        CardSheetSettings, about("How the decks are printed.", ja="自分のカードを、紙にどう印刷するか。")
    ] = CardSheetSettings()
    score_sheet: Annotated[
        bool | OwnScoreSheet,
        about("Your own score sheet, or false for none.", ja="自分で決める得点シート。いらなければ false。"),
    ] = True
    book: Annotated[BookSettings, about("The book's sections.", ja="どの章を、どの順でのせるか。")] = (
        BookSettings()
    )
    terms: Annotated[
        Phrase,
        about(
            "The terms of use: `personal`, `share`, or your own words.",
            ja="利用の条件。personal か share、または自分のことば。",
        ),
    ] = ""
    links: Annotated[
        tuple[Link, ...],
        about("Addresses to print as QR codes.", ja="本の終わりに、QR コードでのせるページ。"),
    ] = ()
    shop: Annotated[ShopSettings, about("What is sold, and shown.", ja="商品の中身と、見本。")] = (
        ShopSettings()
    )
    rules: Annotated[Any, about("The settings of the family.", ja="ゲームの種類ごとの設定。")] = None

    def faults(self) -> Iterator[Problem]:
        for key, most in _MOST.items():
            yield from too_many(key, getattr(self, key), most)
        is_one_word = isinstance(self.terms, str) and re.fullmatch(r"[A-Za-z_-]+|\w{1,4}", self.terms)
        if is_one_word and self.terms not in _TERMS:
            yield unknown("unknown_terms", str(self.terms), _TERMS, key=("terms",))
        if not _date(self.month, 2):
            yield problem("bad_date", key=("month",), text=self.month or "month", like="2027-01")
        if self.released and not _date(self.released, 3):
            yield problem("bad_date", key=("released",), text=self.released, like="2026-12-25")

    def full_title(self, lang: str) -> str:
        kicker, title = in_language(self.kicker, lang), in_language(self.title, lang)
        return f"{kicker}{'' if kicker.endswith(('！', '？')) else ' '}{title}".strip()

    @property
    def first_day(self) -> date:
        day = _date(self.month, 2)
        assert day is not None
        return day

    @property
    def release_day(self) -> date | None:
        return _date(self.released, 3)

    @property
    def seal(self) -> str:
        if self.zodiac is not None:
            return self.zodiac
        return _ZODIAC[self.first_day.year % 12] if self.first_day.month == 1 and self.dated else ""


def _date(text: str, parts: int) -> date | None:
    """Year first, with any separators: 2027-01, 2027/1, 2027年1月."""
    numbers = re.findall(r"\d{1,4}", text)
    if len(numbers) != parts or len(numbers[0]) != 4:
        return None
    year, month, day = (*map(int, numbers), 1)[:3]
    try:
        return date(year, month, day)
    except ValueError:
        return None


Ink = Literal["main", "deep", "accent", "tint"]


class Landscape(Settings, frozen=True):
    sky: Annotated[str, about('Each colour is as "#rrggbb".')] = ""
    hills: Annotated[str, about("The far hills, and shadows.")] = ""
    ground: Annotated[str, about("The nearest ground. Further off it is paler.")] = ""
    road: Annotated[str, about("The road.")] = ""
    leaves: Annotated[str, about("For `var(--main)` in the drawings.")] = ""
    trees: Annotated[tuple[str, ...], about("Drawings for the middling gaps.")] = ()
    flower: Annotated[str, about("The drawing for the smallest gaps.")] = ""
    scenery: Annotated[tuple[str, ...], about("Drawings for the large gaps.")] = ()

    def faults(self) -> Iterator[Problem]:
        for name in ("sky", "hills", "ground", "road", "leaves"):
            if not re.fullmatch(r"(#[0-9a-fA-F]{6})?", getattr(self, name)):
                yield problem("bad_colour", key=(name,), name=name)


class Theme(Settings, frozen=True):
    palette: Annotated[dict[Ink, str], about('The four colours, each as "#rrggbb".')]
    pattern: Annotated[str, about("The drawing that is repeated in bands.")]
    cover: Annotated[str, about("The drawing behind the cover's figure.")]
    motifs: Annotated[tuple[str, ...], about("Small drawings that decorate the pages.")]
    frame: Annotated[
        str,
        about(
            "The drawing that a score sheet's numbers are written in.", ja="得点シートで、中に数を書く絵。"
        ),
    ] = ""

    cmyk: Annotated[
        dict[Ink, tuple[Annotated[int, about("Percent.", 0, 100)], ...]],
        about("The colours as chosen for the press: C, M, Y and K in percent."),
    ] = field(default_factory=dict)
    cover_layout: Annotated[CoverLayout, about("The cover's composition.", ja="表紙の構図。")] = "sky"
    landscape: Annotated[Landscape, about("What a picture board's road winds through.")] = Landscape()

    def faults(self) -> Iterator[Problem]:
        for name, percents in self.cmyk.items():
            if len(percents) != 4:
                yield problem("four_inks", key=("cmyk", name))
        inks: tuple[Ink, ...] = ("main", "deep", "accent", "tint")
        for ink in inks:
            if not re.fullmatch(r"#[0-9a-fA-F]{6}", self.palette.get(ink, "")):
                yield problem("bad_colour", key=("palette", ink), name=ink)
        if not self.motifs:
            yield problem("too_few_values", key=("motifs",), low=1)
