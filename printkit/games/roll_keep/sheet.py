"""A player's sheet: what is written in each box and row, and what that is worth."""

from collections.abc import Iterator, Sequence

from printkit import family as pk
from printkit.caches import cached_property
from printkit.family import word
from printkit.games.roll_keep.boxes import Bonus, Row
from printkit.games.roll_keep.patterns import pattern_of
from printkit.games.roll_keep.settings import RollRules

State = pk.TabletopState
EMPTY, CROSS = -1, 0
_MOST_SCORE_LINES, _FOLDED = 13, 6
"""A game's result must fit a page, so the first lines of a longer one are added together."""
_CROWN = (pk.Token("★", "crown"),)


class Line:
    """A box or a row. Each cell has a counter, but one counts all the cells of a row to colour."""

    def __init__(self, id: str, row: Row, rules: RollRules) -> None:
        self.id, self.row, self._cross = id, row, rules.cross
        self.pattern = pattern_of(row, rules.dice, rules.wild)
        self.name: pk.Label = row.name or word("unnamed", row=row)
        is_single = row.colouring or row.cells == 1
        self.counters = [f"in_{id}"] if is_single else [f"in_{id}_{n + 1}" for n in range(row.cells)]

    @cached_property
    def emblem(self) -> tuple[pk.Piece, ...]:
        if self.row.colouring:
            return (pk.Token("●", self.row.coloured or "cell_coloured"),)
        return tuple(map(pk.Die, self.pattern.ways(self.pattern.sample or ())[0].used))

    def written(self, state: State, seat: int) -> Sequence[int]:
        """The cells that are filled, from the left. A coloured one is 1."""
        numbers = [getattr(state, name)[seat] for name in self.counters]
        return (1,) * numbers[0] if self.row.colouring else tuple(n for n in numbers if n != EMPTY)

    def is_open(self, state: State, seat: int) -> bool:
        last: int = getattr(state, self.counters[-1])[seat]
        return last < self.row.cells if self.row.colouring else last == EMPTY

    def last_number(self, written: Sequence[int]) -> int:
        return next((each for each in reversed(written) if each), 0) if self.row.order != "any" else 0

    def follows(self, last: int, number: int) -> bool:
        if not last or number == last:
            return not last or self.row.may_equal
        return (number > last) == (self.row.order == "rising")

    def added(self, written: Sequence[int], number: int) -> Sequence[int]:
        return (*written, *((1,) * number if self.row.colouring else (number,)))[: self.row.cells]

    def write(self, state: State, seat: int, number: int) -> None:
        now = self.added(self.written(state, seat), number)
        if self.row.colouring:
            getattr(state, self.counters[0])[seat] = len(now)
        else:
            getattr(state, self.counters[len(now) - 1])[seat] = number

    def is_perfect(self, written: Sequence[int]) -> bool:
        return len(written) == self.row.cells and CROSS not in written

    def points(self, written: Sequence[int]) -> int:
        row, crosses = self.row, written.count(CROSS)
        filled = len(written) - crosses
        if row.table:
            points = (0, *row.table)[filled]
        else:
            points = sum(written) if row.each is None else row.each * filled
        return points + self._cross * crosses + row.full * (filled == row.cells)

    @property
    def can_be_crossed(self) -> bool:
        return not self.row.colouring and (self.pattern.can_fail or self.row.order != "any")


class Sheet:
    def __init__(self, rules: RollRules) -> None:
        self.lines = [Line(name, row, rules) for name, row in rules.lines().items()]
        self.bonuses = {
            name: (bonus, [line for line in self.lines if line.id in bonus.of or not bonus.of])
            for name, bonus in rules.bonuses.items()
            if bonus
        }
        self.rows = [line for line in self.lines if line.row.cells > 1 or line.row.colouring]
        self.repeating = [line for line in self.lines if line.row.again]

    def counters(self) -> dict[str, pk.ZonePlan]:
        return {
            name: pk.counter(0 if line.row.colouring else EMPTY, each=True, drawn=False)
            for line in self.lines
            for name in line.counters
        }

    def earned(self, state: State, seat: int) -> Iterator[Bonus]:
        for bonus, lines in self.bonuses.values():
            filled = [(line, line.written(state, seat)) for line in lines]
            if bonus.at_least is None:
                if all(line.is_perfect(written) for line, written in filled):
                    yield bonus
            elif sum(line.points(written) for line, written in filled) >= bonus.at_least:
                yield bonus

    def score(self, state: State, seat: int) -> pk.Score:
        earned = list(self.earned(state, seat))
        lines = [
            pk.ScoreLine(line.name, line.points(line.written(state, seat)), pieces=line.emblem)
            for line in self.lines
        ]
        lines += (
            pk.ScoreLine(bonus_name(bonus), bonus.points * (bonus in earned), pieces=_CROWN)
            for bonus, _ in self.bonuses.values()
        )
        if self.repeating:
            lines.append(pk.ScoreLine(word("repeat_bonus"), state.repeats[seat], pieces=_CROWN))
        if len(lines) > _MOST_SCORE_LINES:
            count = max(_FOLDED, len(lines) - _MOST_SCORE_LINES + 1)
            name = word("from_to", first=lines[0].label, last=lines[count - 1].label)
            lines[:count] = [pk.ScoreLine(name, sum(line.points for line in lines[:count]))]
        return pk.Score(tuple(lines))


def bonus_name(bonus: Bonus) -> pk.Label:
    return bonus.name or word("bonus")
