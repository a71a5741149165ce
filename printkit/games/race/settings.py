"""What an issue can set in a `race` game."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, get_args

from msgspec import field

from printkit.problems import Problem, problem
from printkit.rules.house_rules import house_faults
from printkit.rules.settings import Phrase, Rules, Settings, about, too_many
from printkit.rules.vocabulary import HouseRule

EventKind = Literal["forward", "back", "go_to", "miss_turn", "roll_again", "must_stop", "gain", "lose"]
SHORTEST, LONGEST = 20, 120

_JAPANESE = {
    "number": "番号 ばんごう マス no no. #",
    "text": "文 文章 ことば テキスト 内容",
    "picture": "絵 え 画像 イラスト",
    "event": "できごと イベント 効果",
    "value": "数 かず 値",
    "forward": "すすむ 進む",
    "back": "もどる 戻る",
    "go_to": "ジャンプ とぶ 飛ぶ ワープ",
    "miss_turn": "やすみ 休み 休む 1回休み 一回休み",
    "roll_again": "もう1回 もう一回 もういちど もう一度",
    "must_stop": "ストップ とまる 止まる",
    "gain": "もらう プラス",
    "lose": "なくす マイナス",
}


class SquareSettings(Settings, frozen=True):
    spellings: ClassVar = {typed: name for name, words in _JAPANESE.items() for typed in words.split()}

    number: Annotated[
        int | None, about("The square's number; 0 is the start. By default, one after the last.")
    ] = None
    text: Annotated[Phrase, about("What the square says.")] = ""
    picture: Annotated[str, about("A drawing's name, or a picture's path.")] = ""
    event: Annotated[EventKind | None, about("What happens to a pawn that stops here.")] = None
    value: Annotated[int | None, about("Squares to move, the square to go to, turns to miss, or points.")] = (
        None
    )

    def faults(self) -> Iterator[Problem]:
        if self.value is None:
            if self.event in ("forward", "back", "go_to", "gain", "lose"):
                yield problem("event_needs_value", event=self.event)
        elif self.event in (None, "roll_again", "must_stop"):
            yield problem("value_unused", key=("value",), value=self.value)
        elif self.value < (low := 0 if self.event == "go_to" else 1):
            yield problem("too_small", key=("value",), text=self.value, low=low)
        elif self.value > (high := 9 if self.event == "miss_turn" else 999):
            yield problem("too_large", key=("value",), text=self.value, high=high)


class Rulings(Settings, frozen=True):
    finish: Annotated[
        Literal["pass", "exact", "bounce"],
        about("A roll too big for the goal reaches it, is wasted, or bounces back."),
    ] = "pass"
    chain: Annotated[bool, about("The event of a square reached by an event happens too.")] = False
    occupied: Annotated[
        Literal["share", "send_back", "swap"],
        about("A pawn that is landed on stays, goes to the start, or goes where the newcomer came from."),
    ] = "share"


class RaceRules(Rules, frozen=True, kw_only=True):
    squares: Annotated[
        tuple[SquareSettings, ...], about("The squares, or the name of a CSV or xlsx file of them.")
    ]
    length: Annotated[int | None, about("The goal's number. By default, that of the last square listed.")] = (
        None
    )
    layout: Annotated[Literal["winding", "spiral", "grid"], about("The shape of the board.")] = "winding"
    arrival_points: Annotated[
        tuple[Annotated[int, about("Points.", 0, 999)], ...],
        about("Points for reaching the goal first, second and so on."),
    ] = ()
    rulings: Annotated[Rulings, about("The goal, chains of events, and occupied squares.")] = Rulings()
    special: Annotated[dict[str, HouseRule], about("Special rules by id, in the order that they apply.")] = (
        field(default_factory=dict)
    )

    def impossible_conditions(self) -> Iterator[Problem]:
        for name, rule in self.special.items():
            yield from rule.impossible_dice(("special", name), self.dice) if rule.enabled else ()

    def numbers(self) -> list[int]:
        """The number of each square listed."""
        numbers = [0]
        for square in self.squares:
            numbers.append(numbers[-1] + 1 if square.number is None else square.number)
        return numbers[1:]

    @property
    def goal(self) -> int:
        return max(self.numbers(), default=0) if self.length is None else self.length

    def faults(self) -> Iterator[Problem]:
        yield from house_faults(
            self.special, ("gain", "lose", "extra_turn", "miss_turn"), get_args(EventKind)
        )
        if not SHORTEST <= self.goal <= LONGEST:
            key = "squares" if self.length is None else "length"
            yield problem("board_length", key=(key,), count=self.goal, low=SHORTEST, high=LONGEST)
            return
        if excess := list(too_many("squares", self.squares, LONGEST + 1)):
            yield from excess
            return
        numbers = self.numbers()
        for n, (number, square) in enumerate(zip(numbers, self.squares, strict=True)):
            end = destination(number, square)
            if number in numbers[:n]:
                yield problem("listed_twice", key=("squares", n), name=number)
            elif not (0 <= number <= self.goal and 0 <= end <= self.goal):
                yield problem(
                    "off_the_board",
                    key=("squares", n),
                    square=end if 0 <= number <= self.goal else number,
                    goal=self.goal,
                )
            elif square.event and number in (0, self.goal):
                yield problem("event_at_end", key=("squares", n), square=number)
            elif square.event == "go_to" and end == number:
                yield problem("ring_of_jumps", key=("squares", n), ring=f"{number} → {number}")


def destination(number: int, square: SquareSettings) -> int:
    """Where a square's event takes a pawn."""
    value = square.value or 0
    return {"forward": number + value, "back": number - value, "go_to": value}.get(square.event or "", number)
