"""Noughts and crosses."""

from printkit import family as pk

MARKS = [
    pk.Token({"ja": "まる", "en": "Nought"}, "nought"),
    pk.Token({"ja": "ばつ", "en": "Cross"}, "cross"),
]


class Noughts(pk.TabletopGame):
    players = 2
    zones = {
        "board": pk.grid(3, 3),
        "supply": pk.row(lambda seat: [MARKS[seat]] * (5 - seat), each=True, drawn=False),
    }

    def turn(self, state, table):
        cell = table.pick(state.board.cells(None))
        table.move(state.supply[state.seat], cell, 1)
        if self.has_won(state, state.seat):
            table.note("line")
            state.over = True
        elif None not in state.board:
            table.note("full")
            state.over = True

    def has_won(self, state, seat):
        return [MARKS[seat]] * 3 in state.board.lines(3)
