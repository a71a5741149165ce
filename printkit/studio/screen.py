"""What one seat is shown of a game. All that a browser gets of it is made here, from that seat's view."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, get_args

from printkit.caches import cached_property
from printkit.compose.transcript import verdict
from printkit.display.geometry import Box
from printkit.display.items import Page
from printkit.document.text import plain
from printkit.draw.pen import Figure
from printkit.draw.screen import piece_figure, screen_figure, zones_in
from printkit.play.sitting import Sitting
from printkit.press.papers import Paper
from printkit.preview.draft import Draft
from printkit.rules.scenes import Group, Label, Pawn, Piece, Scene, Strip, Tabletop, Zone, word
from printkit.rules.settings import Phrase
from printkit.rules.steps import Player, label_of
from printkit.rules.zones import Cell
from printkit.tabletop import TabletopGame
from printkit.tabletop.pictures import Viewpoint, zone_name

Json = dict[str, Any]
_PIECES = get_args(Piece)
_MOST_TOLD = 30


def sample_names(draft: Draft, players: int) -> list[Phrase]:
    names = draft.composer.wording.sample_names
    return [names[n] if n < len(names) else f"{names[n % len(names)]} {n + 1}" for n in range(players)]


class Screen:
    """`pages` are its pictures, by their ids."""

    def __init__(self, draft: Draft, sitting: Sitting) -> None:
        self._draft, self._sitting, self._game = draft, sitting, sitting.game
        self._names = sample_names(draft, sitting.players)
        self._names[sitting.seat] = draft.said(word("own_name", name=self._names[sitting.seat]))
        self._view = sitting.view(self._names)
        self.pages: dict[str, Page] = {}

    def as_json(self) -> Json:
        sitting, record = self._sitting, self._sitting.record(self._names)
        first = max(0, len(record.turns) - max(_MOST_TOLD, len(self._view.recent)))
        told = [
            {
                "turn": n,
                "words": plain(self._draft.composer.wording.caption(turn, record, sitting.seat)),
                "is_recent": n >= len(record.turns) - len(self._view.recent),
                "can_save": not self._game.moves_itself(turn.before),
            }
            for n, turn in enumerate(record.turns[first:], first)
        ]
        return {
            "asking": sitting.asking,
            "can_undo": sitting.can_undo,
            "round": self._round(),
            "seats": self._seats(),
            "scenes": [self._scene(n) for n in range(len(self._table))],
            "question": self._question(),
            "options": self._options(),
            "told": told,
            "verdict": self._draft.said(verdict(record)) if sitting.asking == "nothing" else "",
        }

    @cached_property
    def _table(self) -> list[tuple[Scene, tuple[Figure, float]]]:
        names = list(map(self._draft.look.say, self._names))
        scenes = (each for each in self._game.table_scenes(self._view) if each.part != Tabletop(()))
        return [(each, screen_figure(self._draft.look, each, names)) for each in scenes]

    def _scene(self, number: int) -> Json:
        look, (scene, figure) = self._draft.look, self._table[number]
        hands = ((zone, boxes) for n, zone, boxes in self._zones if n == number and zone.shape == "hand")
        alt = look.alt.of(scene.part, list(map(look.say, self._names)))
        return {
            "heading": self._draft.said(scene.result),
            "picture": self._picture(*figure, alt, (scene.part, bool(scene.result))),
            "dice": self._pieces(scene.dice),
            "held": [
                {"piece": piece["id"], "box": room}
                for zone, boxes in hands
                for spot, room in zip(zone.spots, boxes, strict=False)
                for piece in self._pieces(spot.pieces[-1:])
            ],
        }

    def _seats(self) -> list[Json]:
        game, view = self._game, self._view
        totals: Sequence[int | None] = [None] * len(self._names)
        if game.is_won_on_points():
            totals = game.totals(view.state)
            if isinstance(game, TabletopGame) and not view.state.over:
                totals = game.totals_known_to(view.state, view.seat)
        has_pawns = any(isinstance(scene.part, Strip) for scene, _ in self._table)
        return [
            {
                "name": self._draft.said(view.name(seat)),
                "is_own": seat == view.seat,
                "points": "" if total is None else self._draft.said(word("points", points=total)),
                "pawns": self._pieces([Pawn(seat)] * has_pawns),
            }
            for seat, total in enumerate(totals)
        ]

    def _round(self) -> str:
        state = self._view.state
        return (
            ""
            if state.over or state.round < 2
            else self._draft.said(word("round_in_play", round=state.round))
        )

    def _question(self) -> str:
        if self._sitting.asking != "choice":
            return ""
        asked = self._game.question(self._view, self._sitting.values) or self._usual_question()
        rules = self._view.turn.rules
        is_a_rules = rules and any(each.id == rules[-1] for each in self._game.special_rules())
        if is_a_rules and isinstance(self._game, TabletopGame):
            asked = word("ask_by_rule", rule=rules[-1], question=asked)
        return self._draft.said(asked)

    def _usual_question(self) -> Label:
        first = self._sitting.values[0]
        target = self._sitting.destination() if isinstance(first, _PIECES) else None
        if target and target.seat not in (None, self._view.seat):
            return word("ask_hand_over", name=self._view.name(target.seat or 0))
        if target and target.cell is None:
            return word("ask_put", id=target.zone, zone=zone_name(self._view.state, target.zone))
        kind = "cell" if isinstance(first, Cell) else "player" if isinstance(first, Player) else "choice"
        return word(f"ask_{kind}")

    def _options(self) -> list[Json]:
        """Cards come in the order in which the hand is drawn."""
        zones = (zone for scene, _ in self._table for zone in getattr(scene.part, "zones", ()))
        held = [piece for zone in zones if zone.shape == "hand" for piece in zone.pieces]

        def place(n: int) -> int:
            value = self._sitting.values[n]
            first = value[0] if type(value) is tuple and value else value
            return held.index(first) if first in held else len(held)

        order = sorted(range(len(self._sitting.values)), key=place)
        return [{"option": n, "steps": self._steps(self._sitting.values[n])} for n in order]

    def _steps(self, value: Any) -> list[Json]:
        """The buttons that lead to an option. Options that begin alike share their first."""
        if groups := self._game.choice_steps(self._view, value):
            return list(map(self._button, groups))
        if isinstance(value, Cell):
            return [self._button(Group((), label_of(value))) | {"cell": self._cell(value)}]
        if isinstance(value, Player):
            return [self._button(Group((), self._view.name(value)))]
        parts = value if type(value) in (tuple, list) else [value]
        if parts and all(isinstance(each, _PIECES) for each in parts):
            return [self._button(Group(tuple(parts)))]
        if parts and parts is value:
            return [step for each in parts for step in self._steps(each)]
        return [self._button(Group((), word("choice_named", label=label_of(value))))]

    def _button(self, group: Group) -> Json:
        said = self._draft.said
        return {"pieces": self._pieces(group.pieces), "label": said(group.label), "more": said(group.value)}

    def _cell(self, cell: Cell) -> Json | None:
        """Which scene it is in, and where. With none, it is a button like any other."""
        label = Viewpoint(self._view.seat, self._names).label(self._view.state, cell.grid.at)
        found = (
            {"scene": n, "box": cells[cell.index]}
            for n, zone, cells in self._zones
            if (zone.label, zone.shape) == (label, "grid") and len(cells) == len(cell.grid)
        )
        return next(found, None)

    @cached_property
    def _zones(self) -> list[tuple[int, Zone, list[Box]]]:
        return [(n, *each) for n, (_, (figure, _)) in enumerate(self._table) for each in zones_in(figure)]

    def _pieces(self, pieces: Sequence[Piece]) -> list[Json]:
        look = self._draft.look
        return [self._picture(*piece_figure(look, each), look.alt.pieces([each]), each) for each in pieces]

    def _picture(self, figure: Figure, width: float, alt: str, shown: object) -> Json:
        name = sha256(repr((alt, shown)).encode()).hexdigest()[:20]
        self.pages[name] = Page(Paper(width, figure.height), figure.items)
        return {"id": name, "alt": alt, "width": width, "height": figure.height}
