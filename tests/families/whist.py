"""Whist with five cards each, and spades as trumps."""

from printkit import family as pk


class Whist(pk.TabletopGame):
    players = 4
    sides = pk.Sides("partners")
    zones = {
        "deck": pk.pile(pk.deck(pk.RANKS[1:6])),
        "hand": pk.hand(),
        "trick": pk.row(),
        "won": pk.pile(each=True),
    }

    def lay_out(self, state, table):
        table.deal(state.deck, state.hand)

    def turn(self, state, table):
        hand, trick = state.hand[state.seat], state.trick
        following = [card for card in hand if trick and card.suit == trick[0].suit]
        table.move(hand, trick, table.pick(following or hand))
        if len(trick) < 4:
            return None
        best = max(trick, key=lambda card: (card.suit == "S", card.suit == trick[0].suit, card.number))
        winner = (state.seat + 1 + trick.index(best)) % 4
        table.move(trick, state.won[winner])
        state.over = not hand
        return winner

    def points(self, state, seat):
        return len(state.won[seat]) // 4
