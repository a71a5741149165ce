"""かいだんのぼり: climb by the die or by one step. It uses every kind of scene."""

from dataclasses import dataclass
from typing import Annotated

from printkit import family as pk


class StairsRules(pk.Rules, frozen=True):
    steps: Annotated[int, pk.about("The top step.", 8, 13)] = 12
    top_name: Annotated[pk.Phrase, pk.about("The words on the top step.")] = "てっぺん"


@dataclass(kw_only=True)
class Climb(pk.State):
    cards: list[pk.Card]
    steps: list[int]


@dataclass(slots=True)
class Stride(pk.Option):
    length: int


class Position(pk.Settings, frozen=True, omit_defaults=True):
    cards: Annotated[str, pk.about("The card on each step.")]
    steps: Annotated[tuple[int, ...], pk.about("Each seat's step.")] = ()
    seat: Annotated[int, pk.about("Whose turn it is.", 1)] = 1


class Stairs(pk.Game[StairsRules, Climb, Position]):
    rules_type = StairsRules
    position_type = Position
    topics = ("climbed",)

    def set_up(self, players, seed, number):
        cards = pk.shuffled(pk.deck(pk.RANKS, pk.SUITS[:2]), seed or "", number)[: self.rules.steps]
        return Climb(players=players, cards=cards, steps=[0] * players)

    def take_turn(self, state, table):
        (pips,) = table.roll(1, self.rules.dice.sides)
        stride = table.choose([Stride("die", pips), Stride("one", 1)])
        start = state.steps[state.seat]
        state.steps[state.seat] = end = min(self.rules.steps, start + stride.length)
        table.note("climbed", start=start, end=end, pips=pips)
        table.visit(end)
        if end == self.rules.steps:
            table.fire("top")
            state.over = True
        state.seat = (state.seat + 1) % state.players

    def gain(self, state, option):
        return option.length

    def score(self, state, seat):
        step = state.steps[seat]
        held = (state.cards[step - 1],) if step else ()
        lines = (
            pk.ScoreLine("だん", step, pieces=(pk.Pawn(seat),)),
            pk.ScoreLine({"ja": "カード", "en": "Card"}, sum(card.number for card in held), pieces=held),
        )
        return pk.Score(lines)

    def pieces(self, state):
        return [*state.cards, *map(pk.Pawn, range(len(state.steps)))]

    def read_position(self, written, players):
        cards = pk.read_cards(written.cards, ("cards",))
        if pk.JOKER in cards:
            raise pk.BadInput(pk.complaint("No step has a joker.", "Take it out.", key=("cards",)))
        steps = pk.by_seat(written, "steps", players, 0)
        return Climb(players=players, seat=pk.seat_index(written.seat, players), cards=cards, steps=steps)

    def write_position(self, state):
        return Position(" ".join(state.cards), tuple(state.steps), state.seat + 1)

    def squares(self, cards):
        return (pk.Square(0, role="start"), *(pk.Square(n, card) for n, card in enumerate(cards, 1)))

    def scene(self, turn):
        (climbed,) = turn.facts("climbed")
        start, end, seat = climbed["start"], climbed["end"], turn.before.seat
        strip = pk.Strip(
            self.squares(turn.before.cards)[start : end + 1],
            (pk.Stand(seat, start, ghost=True), pk.Stand(seat, end)),
            (pk.Arrow(start, end, str(end - start)),),
            (start > 0, end < self.rules.steps),
        )
        return pk.Scene(strip, (pk.Die(climbed["pips"], "chosen"),), pk.word("gain", points=end - start))

    def special_rules(self):
        return [pk.SpecialRule("top", self.rules.top_name)]

    def outcome(self, turn):
        return {"to": turn.after.steps[turn.before.seat]}

    def facts(self):
        return {"top": self.rules.steps}

    def trail(self):
        top = self.rules.steps
        between = (pk.Square(n, tile=pk.Tile(picture="acorn", tone="good")) for n in range(1, top))
        goal = pk.Square(top, role="goal", tile=pk.Tile(self.rules.top_name))
        return pk.Trail((pk.Square(0, role="start", tile=pk.Tile()), *between, goal), (pk.Arrow(2, 7),))

    def figures(self, seed):
        things = (
            pk.Group((pk.Die(5),), pk.word("dice")),
            pk.Group((pk.Pawn(0), pk.Pawn(1)), pk.word("pawns"), pk.word("one_each")),
            pk.Group((pk.Card("AS"), pk.Art("pencil")), pk.word("playing_cards")),
        )
        course, rolls = self.deal(seed, 1).parts
        return {
            "cover": pk.Scene(pk.Groups(things[:2])),
            "components": pk.Scene(pk.Groups(things, "plus", "これだけ")),
            "stairs": pk.Scene(course),
            "rolls": pk.Scene(pk.Rolls(rolls.rolls[:12])),
            "board": pk.Scene(self.trail()),
        }

    def deal(self, seed, number):
        cards, dice = self.set_up(2, seed, number).cards, pk.dice_sheet(self.rules.dice, seed, number)
        course = pk.Course(self.squares(cards), "かいだん", 2)
        return pk.Deal("stairs-1", {"cards": [cards], **dice.data}, (course, *dice.parts))

    def board(self, seed, number):
        return pk.Board((self.trail(),))
