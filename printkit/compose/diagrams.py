"""The fenced blocks `diagram` and `example`, which are written in the tabletop's notation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from printkit.compose.escape import show
from printkit.compose.origins import Sourced, concatenated, places_of, sourced
from printkit.compose.wording import Wording
from printkit.document import blocks as b
from printkit.document.text import Text
from printkit.problems import BadInput, Place, located, problem
from printkit.rules.notation import TypedLine, check_stock, read_tabletop
from printkit.rules.scenes import Art, Group, Groups, Piece, Scene, Tabletop, Thing, Zone, word
from printkit.rules.score import ScoreLine
from printkit.rules.stock import identity, written
from printkit.rules.told import after_move, check_conserved, told_score

FENCE = re.compile(r"(diagram|example)(?:[\s:]+(.*))?", re.IGNORECASE)
_NEXT = re.compile(r"[-－ー―]{3,}\s*(.*)")
_CAPTION = re.compile(r"[>＞]\s*(.*)")
_SCORE = re.compile(r"[=＝]\s*([^:：]+)[:：]?(.*)")
_MOST_FRAMES = 20
_MOST_SHOWN = 8


@dataclass
class _Frame:
    """One picture: the lines between two rules."""

    title: str
    place: Place | None
    zones: list[TypedLine] = field(default_factory=list)
    caption: list[str] = field(default_factory=list)
    scores: list[tuple[str, str, Place | None]] = field(default_factory=list)


def fenced(kind: str, title: TypedLine, lines: Sequence[TypedLine], wording: Wording) -> Iterator[b.Block]:
    """`lines` are still Markdown, with all that a template filled in hidden."""
    frames, place = _frames(title, lines), title[1]
    if kind.lower() == "example" or any(frame.scores for frame in frames):
        yield b.Worked("", tuple(_steps(frames, wording)), (), place=place)
        return
    for frame in frames:
        table = _table(frame, wording)
        check_stock(table.zones, wording.issue.stock)
        heading = [sourced(frame.title + "\\\n" * bool(frame.caption), frame.place)] if frame.title else []
        yield b.Diagram(table, caption=_told([*heading, *frame.caption], wording), place=frame.place)


def _frames(title: TypedLine, lines: Sequence[TypedLine]) -> list[_Frame]:
    frames = [_Frame(*title)]
    for typed, place in lines:
        line = str(typed).strip()
        if rule := _NEXT.fullmatch(line):
            frames.append(_Frame(rule[1], place))
        elif caption := _CAPTION.fullmatch(line):
            start = typed.rindex(caption[1])
            words = Sourced.of(caption[1], places_of(typed)[start : start + len(caption[1])])
            frames[-1].caption.append(sourced(concatenated([words, "\n"]), place))
        elif score := _SCORE.fullmatch(show(line)):
            frames[-1].scores.append((score[1].strip(), score[2], place))
        else:
            frames[-1].zones.append((show(line), place))
    if len(frames) > _MOST_FRAMES:
        raise BadInput(problem("too_many", title[1], name="---", count=len(frames), high=_MOST_FRAMES))
    return frames


def _told(lines: Sequence[str], wording: Wording) -> Text:
    return wording.text(concatenated(lines)) if lines else ()


def _table(frame: _Frame, wording: Wording) -> Tabletop:
    stock = wording.issue.stock
    table = read_tabletop(frame.zones, stock)
    if not (table.zones or frame.scores):
        raise BadInput(problem("empty_diagram", frame.place))
    for zone in table.zones:
        for label in (zone.label, *(spot.note for spot in zone.spots)):
            if zone.place and isinstance(label, str):
                wording.origins.note_value(label, zone.place)
        unlisted = next((each for each in zone.pieces if identity(each) in stock.unlisted), None)
        if unlisted and not any(each.code == "piece_not_listed" for each in wording.warnings):
            wording.warnings.append(problem("piece_not_listed", zone.place, name=written(unlisted)))
    return table


def _steps(frames: list[_Frame], wording: Wording) -> Iterator[b.Step]:
    zones: list[Zone] = []
    for frame in frames:
        table, caption = _table(frame, wording), _told(frame.caption, wording)
        title = _told([sourced(frame.title, frame.place)] if frame.title else [], wording)
        if table.zones:
            after = after_move(zones, table.zones)
            with located(frame.place):
                check_conserved(zones or after, after)
            check_stock(zones := after, wording.issue.stock)
            yield b.Step(title, Scene(table), caption)
            title = caption = ()
        for name, counts, place in frame.scores:
            with located(place):
                yield _score(name, counts, zones, wording, title, caption)
            title = caption = ()


def _score(name: str, counts: str, zones: list[Zone], wording: Wording, title: Text, caption: Text) -> b.Step:
    issue = wording.issue
    if issue.has_model:
        raise BadInput(problem("score_needs_lines"))
    score, counted = told_score(name, counts, zones, issue.game.rules.scoring.counted, issue.stock)
    own = issue.details.score_sheet
    looks = {} if isinstance(own, bool) else own.lines
    groups = tuple(
        Group(
            _shown(each, looks[each.id].picture if each.id in looks else ()),
            word("line_count", line=line, count=count),
            word("points", points=each.points),
        )
        for each, (line, count) in zip(score.lines, counted, strict=True)
    )
    scene = Scene(Groups(groups, "plus", word("sum", score=score)))
    return b.Step(title or wording.say(word("score_of", name=name)), scene, caption)


def _shown(line: ScoreLine, pictures: tuple[str, ...]) -> tuple[Piece, ...]:
    """What is counted, or its pictures on the score sheet, or else its points."""
    if 0 < len(line.pieces) <= _MOST_SHOWN:
        return line.pieces
    return tuple(map(Art, pictures if line.points else ())) or (Thing(str(line.points)),)
