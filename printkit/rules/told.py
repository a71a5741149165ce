"""A told example: what can be proved of a move and a score without a model."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from unicodedata import normalize

from printkit.problems import BadInput, problem, unknown
from printkit.rules.cards import Card
from printkit.rules.no_model import ScoringLine
from printkit.rules.notation import zone_named
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import FaceDown, Piece, Zone
from printkit.rules.score import Score, ScoreLine
from printkit.rules.stock import Stock, identity, name_key, name_keys, written

_COUNT = re.compile(r"(.+?)\s*[\s=x×]\s*([-+]?\d{1,9})|(\D+)(\d{1,9})")


def after_move(before: Sequence[Zone], written_next: Sequence[Zone]) -> list[Zone]:
    """The whole table. A zone that is not written again has stayed as it was."""
    labels = {name_key(str(zone.label)) for zone in written_next}
    return [*(zone for zone in before if name_key(str(zone.label)) not in labels), *written_next]


def check_conserved(before: Iterable[Zone], after: Iterable[Zone]) -> None:
    """Unnamed face-down cards may be turned up, or cards may go among them; but not both in one move."""
    old, new = (
        Counter(identity(each) for zone in zones for each in zone.pieces) for zones in (before, after)
    )
    lost, gained = old - new, new - old
    for hidden, shown in ((lost, gained), (gained, lost)):
        for back in [each for each in hidden if isinstance(each, FaceDown)]:
            for piece in [each for each in shown if _could_be(back, each)]:
                count = min(hidden[back], shown[piece])
                hidden[back] -= count
                shown[piece] -= count
    faults = [
        problem(code, pieces=", ".join(f"{written(each)} ×{count}" for each, count in (+pieces).items()))
        for code, pieces in (("pieces_vanish", lost), ("pieces_appear", gained))
        if +pieces
    ]
    if faults:
        raise BadInput(*faults)


def _could_be(back: FaceDown, piece: Piece) -> bool:
    if back.like is None:
        return isinstance(piece, Card)
    return isinstance(piece, OwnPiece) and piece.design is back.like.design


def counted_for(line: ScoringLine, stock: Stock) -> set[Piece]:
    """The pieces that a line's `of` names."""
    if own := stock.set_named(name_key(line.of)):
        return set(own.pieces)
    return set(stock.all_named(name_key(line.of))) or {identity(stock.piece(line.of))}


def told_score(
    name: str, typed: str, zones: Sequence[Zone], lines: Mapping[str, ScoringLine], stock: Stock
) -> tuple[Score, list[tuple[ScoringLine, int]]]:
    """`typed` is as `words 3, stars 2`. A line with `of` is counted in the zone with the player's name."""
    counts = _counts(typed, lines)
    zone = zone_named(name, zones)
    if zone is None and not counts:
        raise BadInput(unknown("nothing_to_score", name, (str(each.label) for each in zones)))
    held: dict[str, tuple[Piece, ...]] = {}
    for key, line in lines.items():
        if line.of and zone is not None:
            kinds = counted_for(line, stock)
            held[key] = tuple(each for each in map(identity, zones[zone].pieces) if each in kinds)
            backs = {each for each in map(identity, zones[zone].pieces) if isinstance(each, FaceDown)}
            if any(_could_be(back, kind) for back in backs for kind in kinds):
                raise BadInput(problem("cannot_score_hidden", name=name))
            is_added = line.each is None and not line.table
            shown = sum(map(_value, held[key])) if is_added else len(held[key])
            if counts.setdefault(key, shown) != shown:
                raise BadInput(problem("count_disagrees", name=key, count=counts[key], shown=shown))
    told = [key for key in lines if counts.get(key)] or [key for key in lines if key in counts]
    score = Score(
        tuple(
            ScoreLine(lines[key].name, lines[key].points(counts[key]), pieces=held.get(key, ()), id=key)
            for key in told
        )
    )
    return score, [(lines[key], counts[key]) for key in told]


def _counts(typed: str, lines: Mapping[str, ScoringLine]) -> dict[str, int]:
    keys = {name: key for key, line in lines.items() for name in (*name_keys(line.name), name_key(key))}
    counts: dict[str, int] = {}
    for part in filter(None, map(str.strip, re.split("[,、]", normalize("NFKC", typed).replace("−", "-")))):
        if not (found := _COUNT.fullmatch(part)):
            raise BadInput(problem("bad_count", text=part))
        name = found[1] or found[3]
        if name_key(name) not in keys:
            raise BadInput(unknown("unknown_scoring_line", name, lines))
        if (key := keys[name_key(name)]) in counts:
            raise BadInput(problem("listed_twice", name=name))
        counts[key] = int(found[2] or found[4])
    return counts


def _value(piece: Piece) -> int:
    typed = piece.cell("value") if isinstance(piece, OwnPiece) else str(getattr(piece, "number", ""))
    if not re.fullmatch(r"[-+]?\d{1,9}", typed := normalize("NFKC", typed).replace("−", "-")):
        raise BadInput(problem("piece_without_value", name=written(piece)))
    return int(typed)
