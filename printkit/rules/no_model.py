"""A game that is told in words: its numbers and its scoring lines, and no way to play it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal, NoReturn

from msgspec import field

from printkit.problems import BadInput, Problem, problem
from printkit.rules.game import Game
from printkit.rules.scenes import word
from printkit.rules.score import ScoreLine
from printkit.rules.settings import Phrase, Players, Settings, about, too_many

_MOST_LINES, _MOST_VALUES = 20, 200
_MOST_ROWS = 20
"""On a score sheet. A game with more gets one row for each round."""

Points = Annotated[int, about("Points.", -1_000_000, 1_000_000, ja="点。")]


class ManyPlayers(Players, frozen=True):
    min: Annotated[int, about("The fewest players.", 1, 20, ja="いちばん少ない人数。")] = 2
    max: Annotated[int, about("The most players.", 1, 20, ja="いちばん多い人数。")] = 4


class ScoringLine(Settings, frozen=True, kw_only=True):
    """With neither `each` nor `table`, what is counted is the points themselves."""

    name: Annotated[Phrase, about("What is counted.", ja="何を数えるか。")]
    each: Annotated[Points | None, about("Points for each.", ja="1つにつき、何点か。")] = None
    table: Annotated[
        tuple[Points, ...], about("Points for one, two, three and so on.", ja="1つ、2つ、3つ…のときの点。")
    ] = ()
    unit: Annotated[
        Phrase, about("The word that it is counted with, such as 枚.", ja="「枚」「個」など。")
    ] = ""
    of: Annotated[
        str,
        about(
            "The piece, deck or set of tokens that told examples count for it.",
            ja="例の図で、この点のために数えるカードやコマ。",
        ),
    ] = ""
    note: Annotated[
        Phrase, about("A remark, printed beside it in the book.", ja="本で、横にそえることば。")
    ] = ""

    def faults(self) -> Iterator[Problem]:
        if self.each is not None and self.table:
            yield problem("one_or_other", key=("table",), first="each", second="table")
        yield from too_many("table", self.table, _MOST_LINES)

    def points(self, count: int) -> int:
        if count < 0 and (self.table or self.each is not None):
            raise BadInput(problem("too_small", text=count, low=0))
        if not self.table:
            return count if self.each is None else count * self.each
        if count > len(self.table):
            raise BadInput(problem("past_the_table", count=count, high=len(self.table)))
        return self.table[count - 1] if count else 0


class ToldScoring(Settings, frozen=True):
    rounds: Annotated[
        int, about("How many rounds are added up.", 1, _MOST_ROWS, ja="何ラウンドの点を合計するか。")
    ] = 1
    lines: Annotated[
        dict[str, ScoringLine | None],
        about("What gives points, by id.", ja="点になるもの。id ごとに書きます。"),
    ] = field(default_factory=dict)
    wins: Annotated[
        Literal["most", "fewest", "untold"],
        about(
            "Whose total wins; `untold` leaves that to your words.",
            ja="勝つ人。most（点が多い）, fewest（少ない）, untold（自分の文章で書く）。",
        ),
    ] = "most"

    def __post_init__(self) -> None:
        for key in [key for key, line in self.lines.items() if line is None]:
            del self.lines[key]

    def faults(self) -> Iterator[Problem]:
        return too_many("lines", self.lines, _MOST_LINES)

    @property
    def counted(self) -> dict[str, ScoringLine]:
        return {key: line for key, line in self.lines.items() if line}


class ToldRules(Settings, frozen=True):
    head_starts: ClassVar[Mapping[int, tuple[int, ...]]] = {}
    use_head_starts: ClassVar[bool] = False

    players: Annotated[ManyPlayers, about("How many can play.", ja="あそべる人数。")] = ManyPlayers()
    values: Annotated[
        dict[str, int | float | tuple[int, ...] | dict[int, int]],
        about(
            "Your own numbers by name: one, a list, or one for each number of players.",
            ja="名前をつけた、自分の数。1つの数、リスト、または人数ごと。",
        ),
    ] = field(default_factory=dict)
    scoring: Annotated[ToldScoring, about("How points are counted.", ja="点の数え方。")] = field(
        default_factory=ToldScoring
    )

    def faults(self) -> Iterator[Problem]:
        return too_many("values", self.values, _MOST_VALUES)

    def impossible_conditions(self) -> Iterator[Problem]:
        return iter(())


class NoModel(Game[Any, Any, Any]):
    rules_type = ToldRules
    position_type = Settings
    rules: ToldRules

    def _refuse(self, *_: object) -> NoReturn:
        raise BadInput(problem("needs_model"))

    set_up = take_turn = score = read_position = write_position = scene = pieces = _refuse  # type: ignore[assignment]

    def score_rows(self) -> tuple[ScoreLine, ...]:
        rounds = [word("nth_round", number=n + 1) for n in range(self.rules.scoring.rounds)]
        lines = tuple(
            ScoreLine(line.name, reminder=word("line_worth", line=line), id=key)
            for key, line in self.rules.scoring.counted.items()
        )
        if len(rounds) == 1:
            return lines
        if not lines or len(lines) * len(rounds) > _MOST_ROWS:
            return tuple(ScoreLine(name, id="round") for name in rounds)
        return tuple(replace(line, section=name) for name in rounds for line in lines)
