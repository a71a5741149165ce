"""Each in turn lays a card face down, and the second wins by matching the first's colour."""

from printkit import family as pk


class FaceDown(pk.TabletopGame):
    players = 2
    zones = {
        "hand": pk.hand(lambda seat: pk.read_cards(("AS AH", "2S 2H")[seat])),
        "table": pk.row(seen_by="owner", each=True),
    }

    def turn(self, state, table):
        for seat in state.seats:
            table.move(state.hand[seat], state.table[seat], table.pick(state.hand[seat], seat))
        state.over = True

    def has_won(self, state, seat):
        return (state.table[0][0].red == state.table[1][0].red) == bool(seat)
