"""神経衰弱 with two packs of three cards."""

from printkit import family as pk


class Pairs(pk.TabletopGame):
    players = (1, 2)
    zones = {
        "table": pk.grid(3, 2, pk.read_cards("AS 2S 3S") * 2, seen_by="nobody"),
        "won": pk.row(each=True),
    }

    def turn(self, state, table):
        cells = [cell for cell in state.table.cells() if cell.piece]
        first = table.pick(cells)
        table.show(first)
        second = table.pick(cell for cell in cells if cell != first)
        table.show(second)
        if first.piece != second.piece:
            return None
        for cell in (first, second):
            table.move(cell, state.won[state.seat])
        state.over = not any(state.table)
        return state.seat

    def points(self, state, seat):
        return len(state.won[seat])
