"""The tabletop's one notation: a zone a line, as its label and its pieces. docs/diagrams.md is its manual."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from printkit.problems import BadInput, Place, gathered, located, problem, unknown
from printkit.rules.cards import Card, split_words
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import FaceDown, Move, Piece, Spot, Tabletop, Where, Zone, ZoneShape
from printkit.rules.stock import Stock, identity, name_key, name_keys

TypedLine = tuple[str, Place | None]

MOST_ZONES, MOST_PIECES = 40, 1000
_LONGEST_NAME = 24
"""In words."""
_SHAPES: dict[str, ZoneShape] = {
    **dict.fromkeys(("row", "列", "ならべる"), "row"),
    **dict.fromkeys(("pile", "山", "やま", "山札"), "pile"),
    **dict.fromkeys(("hand", "手札", "てふだ"), "hand"),
    **dict.fromkeys(("grid", "マス", "ます", "盤"), "grid"),
}
_ARROW = re.compile(r"\s*(?:[-－ー][>＞]|→)\s*")
_COLON = re.compile("[:：]")
_COUNTER = re.compile(r"([^:：=＝]+)[=＝]\s*([-+−]?\d{1,9})")
_NOTED = re.compile(r"(.*?)\s?[(（]([^()（）]+)[)）]")
_COPIES = re.compile(r"(.+?)[x×ｘ](\d{1,9})")
_MARKED = re.compile(r"[*＊](.+)[*＊]")
_NOTE_SPACE = re.compile(r"[(（][^()（）]*[)）]")
_EMPTY = (".", "．", "・", "_", "＿")
_NEXT_ROW = ("/", "／")
_KEPT_SPACE = "\u2800"


def read_tabletop(lines: Sequence[TypedLine], stock: Stock) -> Tabletop:
    """An empty line begins a new row of zones. A line with no label goes on with the zone above it."""
    zones: list[Zone] = []
    arrows: list[TypedLine] = []
    is_new_row = False
    with gathered() as faults:
        for typed, place in lines:
            line = typed.strip()
            label, *pieces = _COLON.split(line, 1)
            try:
                if not line:
                    is_new_row = True
                elif _ARROW.search(label) and all(_ARROW.split(label)):
                    arrows.append((line, place))
                elif pieces or _COUNTER.fullmatch(line) or not zones or is_new_row:
                    zones.append(replace(_zone(line, stock), begins_row=is_new_row, place=place))
                    is_new_row = False
                else:
                    zones[-1] = _with_rows(zones[-1], read_rows(line, stock))
                _check_size(zones)
            except BadInput as error:
                faults += (each.at(place) for each in error.problems)
    zones = _with_backs(zones, stock)
    return Tabletop(tuple(zones), tuple(chain(*(_moves(*each, zones, stock) for each in arrows))))


def check_stock(zones: Sequence[Zone], stock: Stock) -> None:
    """A fault is put at the zone that uses one too many."""
    for end, zone in enumerate(zones, 1):
        if faults := list(stock.excesses(piece for each in zones[:end] for piece in each.pieces)):
            raise BadInput(*(each.at(zone.place) for each in faults))


def _check_size(zones: Sequence[Zone]) -> None:
    spots = (spot for zone in zones for spot in zone.spots)
    if len(zones) > MOST_ZONES or sum(len(spot.pieces) or 1 for spot in spots) > MOST_PIECES:
        raise BadInput(problem("diagram_too_large", zones=MOST_ZONES, pieces=MOST_PIECES))


def _zone(line: str, stock: Stock) -> Zone:
    if counter := _COUNTER.fullmatch(line):
        return Zone(counter[1].strip(), "counter", number=int(counter[2].replace("−", "-")))
    *labels, pieces = _COLON.split(line, 1)
    label, shape = "".join(labels).strip(), _SHAPES["row"]
    if marked := _MARKED.fullmatch(label):
        label = marked[1]
    if (noted := _NOTED.fullmatch(label)) and name_key(noted[2]) in _SHAPES:
        label, shape = noted[1], _SHAPES[name_key(noted[2])]
    return _with_rows(Zone(label, shape, is_marked=bool(marked)), read_rows(pieces, stock))


def _with_rows(zone: Zone, rows: tuple[tuple[Spot, ...], ...]) -> Zone:
    rows = (*zone.rows, *rows)
    if zone.shape == "counter" or (zone.shape == "pile" and len(rows) > 1):
        raise BadInput(problem("line_without_label"))
    return replace(zone, rows=rows, shape="grid" if len(rows) > 1 and zone.shape == "row" else zone.shape)


def read_rows(typed: str, stock: Stock) -> tuple[tuple[Spot, ...], ...]:
    words = split_words(_NOTE_SPACE.sub(lambda note: re.sub(r"\s", _KEPT_SPACE, note[0]), typed))
    rows: list[list[Spot]] = [[]]
    while words:
        # A name may have spaces in it, so the longest one that is known is taken first.
        counts = range(min(_LONGEST_NAME, len(words)), 1, -1)
        count = next((n for n in counts if stock.knows(name_key(_bare(" ".join(words[:n]))))), 1)
        word, words = " ".join(words[:count]).replace(_KEPT_SPACE, " "), words[count:]
        if word in _NEXT_ROW:
            rows.append([])
        else:
            rows[-1] += _spots(word, stock)
        if len(rows[-1]) > MOST_PIECES:
            raise BadInput(problem("diagram_too_large", zones=MOST_ZONES, pieces=MOST_PIECES))
    return tuple(tuple(row) for row in rows if row)


def _bare(word: str) -> str:
    for pattern in (_NOTED, _COPIES, _MARKED):
        word = found[1] if (found := pattern.fullmatch(word)) else word
    return re.sub(r"^[?？](?=\S)", "", word)


def _spots(word: str, stock: Stock) -> list[Spot]:
    """An own piece's name comes before any meaning that its signs could have."""
    if stock.knows(name_key(word)):
        return [Spot((stock.piece(word),))]
    if word in _EMPTY:
        return [Spot()]
    if (noted := _NOTED.fullmatch(word)) and noted[1]:
        *others, last = _spots(noted[1], stock)
        return [*others, replace(last, note=noted[2])]
    if (copies := _COPIES.fullmatch(word)) and int(copies[2]):
        spots = _spots(copies[1], stock)
        return spots * min(MOST_PIECES // len(spots) + 1, int(copies[2]))
    if marked := _MARKED.fullmatch(word):
        return [replace(spot, is_marked=True) for spot in _spots(marked[1], stock)]
    under, *above = re.split("(?<=[^+＋])[+＋](?=.)", word, maxsplit=1)
    if not above:
        return [Spot((stock.piece(word),))]
    stacked = (*_spots(under, stock), *_spots(above[0], stock))
    return [Spot(tuple(piece for spot in stacked for piece in spot.pieces))]


def _with_backs(zones: list[Zone], stock: Stock) -> list[Zone]:
    """A bare `?` is of the pack of the cards beside it, or else in the picture, or else of the first deck."""

    def cards(among: Sequence[Zone]) -> Iterator[Piece]:
        for piece in (identity(piece) for zone in among for piece in zone.pieces):
            if isinstance(piece, Card) or (isinstance(piece, OwnPiece) and piece.design.shape == "card"):
                yield piece

    def backed(zone: Zone) -> Zone:
        decks = (own.pieces[0] for own in stock.sets if own.design.shape == "card")
        like = next(chain(cards([zone]), cards(zones), decks), None)
        if not isinstance(like, OwnPiece):
            return zone
        back = FaceDown(None, next(own for own in stock.sets if own.design is like.design).pieces[0])

        def turned(spot: Spot) -> Spot:
            return replace(spot, pieces=tuple(back if each == FaceDown() else each for each in spot.pieces))

        return replace(zone, rows=tuple(tuple(map(turned, row)) for row in zone.rows))

    return [backed(zone) for zone in zones]


def _moves(line: str, place: Place | None, zones: Sequence[Zone], stock: Stock) -> list[Move]:
    path, *label = _COLON.split(line, 1)
    with located(place):
        ends = [_where(each.strip(), zones, stock) for each in _ARROW.split(path)]
        if any(start == end for start, end in pairwise(ends)):
            raise BadInput(problem("arrow_goes_nowhere"))
    words = ["".join(label).strip(), *[""] * len(ends)]
    return [Move(*each) for each in zip(ends, ends[1:], words, strict=False)]


def zone_named(typed: str, zones: Sequence[Zone]) -> int | None:
    labels = (name_keys(zone.label) if isinstance(zone.label, str | dict) else () for zone in zones)
    return next((n for n, keys in enumerate(labels) if name_key(typed) in keys), None)


def _where(typed: str, zones: Sequence[Zone], stock: Stock) -> Where:
    """A zone, its nth place as `場#2`, or the first piece of that name."""
    if (zone := zone_named(typed, zones)) is not None:
        return Where(zone)
    nth = re.fullmatch(r"(.*)#(\d{1,4})", name_key(typed))
    if nth and (zone := zone_named(nth[1], zones)) is not None:
        if not 1 <= int(nth[2]) <= len(zones[zone].spots):
            raise BadInput(problem("no_such_spot", name=typed, high=len(zones[zone].spots)))
        return Where(zone, int(nth[2]) - 1)
    try:
        piece: Piece | None = stock.piece(typed)
    except BadInput:
        piece = None
    for n, each in enumerate(zones):
        for k, spot in enumerate(each.spots):
            if piece in (*spot.pieces, *map(identity, spot.pieces)):
                return Where(n, k)
    raise BadInput(unknown("arrow_end_unknown", typed, (str(each.label) for each in zones if each.label)))
