"""A race of pawns that capture on the slant. The first to reach the far row wins."""

from printkit import family as pk

SIZE = 5


class Breakthrough(pk.TabletopGame):
    players = 2
    zones = {
        "board": pk.grid(SIZE, SIZE, [pk.Pawn(1)] * SIZE + [None] * SIZE * 3 + [pk.Pawn(0)] * SIZE),
        "captured": pk.row(each=True),
    }

    def moves(self, state):
        own, ahead = pk.Pawn(state.seat), 1 if state.seat else -1
        for start in state.board.cells(own):
            for across in (-1, 0, 1):
                end = start.step(across, ahead)
                if end and (end.piece is None or (across and end.piece != own)):
                    yield start, end

    def turn(self, state, table):
        start, end = table.pick(self.moves(state))
        if end.piece:
            table.note("capture")
            table.move(end, state.captured[state.seat])
        else:
            table.note("step")
        table.move(start, end)
        state.over = self.has_won(state, state.seat)

    def has_won(self, state, seat):
        far_row = state.board[-SIZE:] if seat else state.board[:SIZE]
        return pk.Pawn(seat) in far_row or pk.Pawn(1 - seat) not in state.board
