"""Sealed bids for prizes that are turned up one by one."""

from printkit import family as pk


class Sealed(pk.TabletopGame):
    players = 2
    zones = {
        "deck": pk.pile(pk.deck(pk.RANKS[:4], "D")),
        "hand": pk.hand(lambda seat: pk.deck(pk.RANKS[:4], "SH"[seat])),
        "table": pk.row(),
        "discard": pk.row(),
        "won": pk.row(each=True),
    }

    def turn(self, state, table):
        table.move(state.deck, state.table, 1)
        bids = table.pick_together(state.hand)
        for hand, bid in zip(state.hand, bids, strict=True):
            table.move(hand, state.discard, bid)
        first, second = (bid.number for bid in bids)
        table.move(state.table, state.box if first == second else state.won[second > first])
        state.over = not state.deck
        return 0

    def points(self, state, seat):
        return sum(card.number for card in state.won[seat])
