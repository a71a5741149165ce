"""What a diagram shows, in words, from the same scene that it is drawn from."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby

from printkit.document.blocks import Picture
from printkit.document.charts import BarChart, Chart, HeatMap, LineChart
from printkit.document.text import Icon, Text, literal, plain, spoken
from printkit.problems import cannot_draw
from printkit.rules.cards import JOKER, Card
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import (
    Art,
    Assembly,
    Course,
    Die,
    FaceDown,
    Gallery,
    Glimpse,
    Group,
    Groups,
    Label,
    Move,
    Part,
    Pawn,
    Piece,
    QrCode,
    Rolls,
    Spot,
    Square,
    Stakes,
    Strip,
    Tabletop,
    Thing,
    Trail,
    Wager,
    Word,
    Zone,
)

_PUNCTUATION = {"ja": ("、", "。", ""), "en": (", ", ".", " ")}
"""A comma, a stop, and what comes between sentences."""
_HOTTEST = 5


class AltText:
    """The sentences are the `alt_` keys of words.yaml. `art` gives a drawing's description, if it has one."""

    def __init__(
        self,
        say: Callable[[Label], Text],
        art: Callable[[str], str],
        lang: str,
        inscribe: Callable[[str], Text] = literal,
    ) -> None:
        self._say, self._art, self._lang, self._inscribe = say, art, lang, inscribe
        self._comma, self._stop, self._space = _PUNCTUATION[lang]
        # A thousand deal sheets are told from a few dozen phrases.
        self._piece, self._roll, self._word = cache(self._of_piece), cache(self._of_roll), cache(self._worded)

    def of(
        self, part: Part | Chart, names: Sequence[Text] = (), dice: Sequence[Die] = (), title: str = ""
    ) -> str:
        """`names` are the players', and `dice` those that are shown beside the part."""
        rolled = [self._word("alt_rolled", dice=self.pieces(dice))] if dice else []
        sentences = filter(None, [title, *rolled, *self._sentences(part, names)])
        return self._space.join(map(self._ended, sentences)) or self._word("alt_picture")

    def pieces(self, pieces: Iterable[Piece]) -> str:
        return self._listed(map(self._piece, pieces))

    def unnamed(self) -> str:
        return self._word("alt_picture")

    def picture(self, picture: Picture) -> str:
        return picture.alt or self._art(picture.name) or spoken(picture.caption) or self._word("alt_picture")

    def icon(self, icon: Icon) -> str:
        return self.picture(Picture(icon.name, alt=icon.alt))

    def _sentences(self, part: Part | Chart, names: Sequence[Text]) -> list[str]:
        match part:
            case Groups():
                return [*map(self._group, part.groups), self._said(part.result)]
            case Strip():
                return self._strip(part, names)
            case Course():
                if any(square.card for square in part.squares):
                    cards = self.pieces([square.card for square in part.squares if square.card])
                    return [self._word("alt_course"), cards]
                return [self._word("alt_street", count=sum(each.role != "start" for each in part.squares))]
            case Trail():
                jumps = (self._word("alt_jump", start=each.start, end=each.end) for each in part.jumps)
                return [self._word("alt_trail"), *map(self._square, part.squares), self._listed(jumps)]
            case Rolls():
                return [self._word("alt_rolls"), self._listed(map(self._roll, part.rolls))]
            case Stakes():
                change = self._said(Word("bank_change", {"before": part.before, "after": part.after}))
                return [*map(self._wager, part.rolls), self._listed([self._word("bank_head"), change])]
            case Tabletop():
                return [*map(self._zone, part.zones), *(self._move(each, part) for each in part.moves)]
            case Gallery():
                return [
                    self._listed([self._piece(n), f"×{n.count}" if n.count > 1 else ""]) for n in part.pieces
                ]
            case Assembly():
                return [self._word("alt_assembly"), self._word(f"assemble_{part.piece.design.shape}")]
            case Glimpse():
                tile = part.square.tile if part.square else None
                return [
                    self._said(tile.note) if tile else "",
                    *(self._listed(map(self._spot, each)) for each in part.stages),
                ]
            case QrCode():
                return [self._word("alt_qr", address=part.address)]
            case BarChart():
                return [self._word("alt_bars"), *(self._listed([plain(n.label), n.text]) for n in part.bars)]
            case LineChart():
                ends = (
                    self._listed([plain(name), self._word("points", points=n[-1])]) for name, n in part.series
                )
                return [self._word("alt_lines"), *ends]
            case HeatMap():
                inner = [square.number for square in part.trail.squares if not square.role]
                hottest = sorted(inner, key=lambda number: -part.heat.get(number, 0))[:_HOTTEST]
                return [self._word("alt_heat", squares=self._listed(map(str, hottest)))]
            case _:
                cannot_draw(part)

    def _group(self, group: Group) -> str:
        pieces = self.pieces(group.pieces) if group.pieces else self._word("alt_nothing")
        return self._listed([self._said(group.label), pieces, self._said(group.value)])

    def _wager(self, roll: Wager) -> str:
        gain, held = self._word("gain", points=roll.gain), self._word("points", points=roll.held)
        told = [self.pieces(map(Die, roll.dice)), self._said(roll.name), gain]
        return self._listed([*told, self._word("hand_head"), held])

    def _zone(self, zone: Zone) -> str:
        if zone.shape == "counter":
            return self._listed([self._said(zone.label), str(zone.number)])
        told = []
        for n, row in enumerate(zone.rows, 1):
            told += [self._word("alt_row", number=n)] if len(zone.rows) > 1 else []
            for spot, alike in groupby(row):
                count = len(list(alike))
                told.append(self._spot(spot) + (f" ×{count}" if count > 1 else ""))
        return self._listed([self._said(zone.label), *(told or [self._word("alt_nothing")])])

    def _spot(self, spot: Spot) -> str:
        pieces = " + ".join(map(self._piece, spot.pieces)) or self._word("alt_gap")
        return " ".join(
            filter(None, [pieces, self._said(spot.note), self._word("alt_marked") if spot.is_marked else ""])
        )

    def _move(self, move: Move, table: Tabletop) -> str:
        start, end = (
            self._said(table.zones[zone].label) if spot is None else self._spot(table.zones[zone].spots[spot])
            for zone, spot in (move.start, move.end)
        )
        return self._listed([self._word("alt_jump", start=start, end=end), self._said(move.label)])

    def _own(self, piece: OwnPiece) -> str:
        name, value, text = (piece.cell(key, self._lang) for key in ("name", "value", "text"))
        cells = map(self._inscribe, filter(None, (name, value, *piece.particulars(self._lang), text)))
        return " ".join(spoken(cell).replace("\n", " ") for cell in cells) or self._word("alt_picture")

    def _strip(self, strip: Strip, names: Sequence[Text]) -> list[str]:
        sentences = [self._word("alt_strip"), *map(self._square, strip.squares)]
        left = {stand.seat: stand.square for stand in strip.pawns if stand.ghost}
        for stand in strip.pawns:
            if not stand.ghost:
                name = plain(names[stand.seat]) if stand.seat < len(names) else ""
                start = left.get(stand.seat, stand.square)
                sentences.append(
                    self._word("alt_stand", name=name, seat=stand.seat + 1, start=start, end=stand.square)
                )
        return sentences

    def _square(self, square: Square) -> str:
        parts = [str(square.number), self._word(square.role) if square.role else ""]
        if square.tile:
            parts += [self._said(square.tile.text), self._said(square.tile.note)]
        if square.card:
            parts += [self._piece(square.card), self._word("alt_taken") if square.taken else ""]
        elif not (square.role or square.tile):
            parts.append(self._word("alt_gap"))
        return self._listed(parts)

    def _of_piece(self, piece: Piece) -> str:
        match piece:
            case Card():
                return self._word("joker") if piece == JOKER else self._word("alt_card", card=piece)
            case Die():
                return self._word("alt_die", pips=piece.pips, mark=piece.mark)
            case Pawn():
                return self._word("alt_pawn", seat=piece.seat + 1)
            case Art():
                return self._art(piece.name)
            case OwnPiece():
                return self._own(piece)
            case Thing():
                return self._said(piece.name)
            case FaceDown():
                return self._word("alt_face_down")
            case _:
                cannot_draw(piece)

    @staticmethod
    def _of_roll(roll: tuple[int, ...]) -> str:
        return " ".join(map(str, roll))

    def _worded(self, key: str, /, **facts: object) -> str:
        return self._said(Word(key, facts))

    def _said(self, label: Label) -> str:
        return plain(self._say(label))

    def _listed(self, parts: Iterable[str]) -> str:
        return self._comma.join(filter(None, parts))

    def _ended(self, sentence: str) -> str:
        return sentence if sentence.endswith(("。", "！", "？", ".", "!", "?")) else sentence + self._stop
