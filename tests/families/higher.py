"""All against the game: say whether the next card is higher, and be right often enough."""

from typing import Annotated, Literal

from printkit import family as pk


class Rules(pk.TabletopRules, frozen=True):
    difficulty: Annotated[Literal["easy", "hard"], pk.about("How many guesses must be right.")] = "easy"


class Higher(pk.TabletopGame):
    rules_type = Rules
    players = (1, 3)
    sides = pk.Sides("together")
    zones = {"deck": pk.pile(pk.read_cards("AS 2S 3S 4S")), "table": pk.row(), "score": pk.counter()}

    def lay_out(self, state, table):
        table.move(state.deck, state.table, 1)

    def turn(self, state, table):
        is_higher = state.deck.top.number > state.table.top.number
        state.score += table.pick([True, False]) == is_higher
        table.move(state.deck, state.table, 1)
        state.over = not state.deck

    def has_won(self, state, seat):
        return state.score >= {"easy": 2, "hard": 3}[self.rules.difficulty]
