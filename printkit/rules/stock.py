"""The pieces that a game has, by the names that people call them, and how many there are of each."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from printkit.caches import cached_property
from printkit.problems import BadInput, Problem, problem, unknown
from printkit.rules.cards import Card, read_card, split_words
from printkit.rules.own_pieces import OwnPiece, OwnSet
from printkit.rules.scenes import Die, FaceDown, Pawn, Piece, Thing
from printkit.rules.settings import Phrase, in_language

ANY_DIE = Die(1)
"""A die is the same piece whatever it shows."""
_DIE_FACES = "⚀⚁⚂⚃⚄⚅"
_READING = re.compile("《[^《》]*》|[|｜](?=[^|｜《》]+《)")
_MOST_LISTED = 12


def name_key(typed: str) -> str:
    """Width, case, readings and spacing make no difference to a name."""
    return " ".join(split_words(unicodedata.normalize("NFKC", _READING.sub("", typed)).casefold()))


def name_keys(phrase: Phrase) -> set[str]:
    return {name_key(each) for each in ([phrase] if isinstance(phrase, str) else phrase.values())} - {""}


def identity(piece: Piece) -> Piece:
    """What stays the same when a piece is rolled or turned over."""
    if isinstance(piece, FaceDown):
        return piece.piece or piece
    return ANY_DIE if isinstance(piece, Die) else piece


def written(piece: Piece) -> str:
    """For a message."""
    match piece:
        case OwnPiece() | Thing():
            return _READING.sub("", in_language(piece.name, "ja"))
        case Die():
            return "[ ]"
        case Pawn():
            return f"@{piece.seat + 1}"
    return piece if isinstance(piece, Card) else "?"


@dataclass(frozen=True)
class Stock:
    """`household` has the copies of each playing card, die, pawn and thing.

    `unlisted` are those of them that the issue never says it has, though any home does.
    """

    household: Mapping[Piece, float]
    sets: Sequence[OwnSet] = ()
    sides: int = 6
    unlisted: frozenset[Piece] = field(default_factory=frozenset)

    def piece(self, typed: str) -> Piece:
        """A face-down card that is not named gets its back from the rest of its picture, later."""
        key = name_key(typed)
        if found := self.named(key):
            return found
        if key == "?":
            return FaceDown()
        if key.endswith("/?") and (own := self.set_named(key[:-2])):
            return FaceDown(None, own.pieces[0])
        if key.startswith("?") and isinstance(hidden := self.piece(typed.strip()[1:]), Card | OwnPiece):
            return FaceDown(hidden, hidden if isinstance(hidden, OwnPiece) else None)
        piece = self._household(key)
        if piece is None:
            fault = unknown("unknown_piece", typed, self._known)
            fault.facts["known"] = ", ".join(self._known[:_MOST_LISTED]) or "-"
            raise BadInput(fault)
        if identity(piece) not in self.household:
            raise BadInput(problem("piece_lacking", name=typed))
        return piece

    def named(self, key: str) -> Piece | None:
        """An own piece or a thing. If several sets have the name, it means the first's."""
        found = self._names.get(key, [])
        if not found and (nth := re.fullmatch(r"(.+)#(\d{1,4})", key)):
            found = self._names.get(nth[1], [])[int(nth[2]) - 1 :][:1] if int(nth[2]) else []
        if len(found) > 1:
            raise BadInput(problem("several_of_that_name", name=key, count=len(found)))
        return found[0] if found else None

    def all_named(self, key: str) -> list[Piece]:
        return self._names.get(key, [])

    def knows(self, key: str) -> bool:
        return key in self._names

    def set_named(self, key: str) -> OwnSet | None:
        return next((each for each in self.sets if key in _set_keys(each)), None)

    def excesses(self, pieces: Iterable[Piece]) -> Iterator[Problem]:
        """Each piece of which there are more here than in the whole game."""
        counts = Counter(map(identity, pieces))
        for piece, count in counts.items():
            if isinstance(piece, FaceDown):
                count, most = self._with_its_pack(piece, counts)
            else:
                most = piece.count if isinstance(piece, OwnPiece) else self.household[piece]
            if count > most:
                code = "too_many_dice" if piece == ANY_DIE else "too_many_copies"
                yield problem(code, name=written(piece), count=count, high=int(most))

    def _with_its_pack(self, hidden: FaceDown, counts: Mapping[Piece, int]) -> tuple[int, float]:
        """How many cards are shown of the pack that a face-down one is from, and how many that has."""
        if hidden.like is None:
            shown = sum(count for piece, count in counts.items() if isinstance(piece, Card))
            most = sum(count for piece, count in self.household.items() if isinstance(piece, Card))
        else:
            (own,) = (each for each in self.sets if each.design is hidden.like.design)
            shown, most = sum(counts.get(piece, 0) for piece in own.pieces), own.count
        return shown + counts[hidden], most

    def _household(self, key: str) -> Piece | None:
        if len(key) == 1 and key in _DIE_FACES:
            key = f"[{_DIE_FACES.index(key) + 1}]"
        if die := re.fullmatch(r"\[(\d{1,2})\]", key):
            if not 1 <= int(die[1]) <= self.sides:
                raise BadInput(problem("no_such_face", name=key, high=self.sides))
            return Die(int(die[1]))
        if pawn := re.fullmatch(r"@(\d{1,2})", key):
            return Pawn(int(pawn[1]) - 1)
        try:
            return read_card(key)
        except BadInput:
            return None

    @cached_property
    def _known(self) -> list[str]:
        things = (each for each in self.household if isinstance(each, Thing))
        pieces: tuple[Piece, ...] = (*(piece for own in self.sets for piece in own.pieces), *things)
        return list(dict.fromkeys(filter(None, map(written, pieces))))

    @cached_property
    def _names(self) -> dict[str, list[Piece]]:
        names: dict[str, list[Piece]] = {}
        for own in self.sets:
            here: dict[str, list[Piece]] = {}
            for piece in own.pieces:
                keys = name_keys(piece.name) or {""}
                if "name" in piece.cells and "value" in piece.cells:
                    keys |= {key + name_key(piece.cell("value")) for key in keys}
                for key in keys:
                    here.setdefault(key, []).append(piece)
            here |= {f"{prefix}/{key}": here[key] for prefix in _set_keys(own) for key in here}
            here |= {prefix: list(own.pieces) for prefix in _set_keys(own) - here.keys()}
            names = here | names
        for thing in (each for each in self.household if isinstance(each, Thing)):
            names = {**{key: [thing] for key in name_keys(thing.name)}, **names}
        names.pop("", None)
        return names


def _set_keys(own: OwnSet) -> set[str]:
    return {name_key(own.design.id), *name_keys(own.design.name)}
