"""Draw blind from your neighbour, with an issue's own cards."""

from printkit import family as pk


class OwnCards(pk.TabletopGame):
    players = (2, 3)
    zones = {"deck": pk.pile("fruit"), "hand": pk.hand(), "won": pk.row(each=True)}

    def lay_out(self, state, table):
        table.deal(state.deck, state.hand)

    def turn(self, state, table):
        hand = state.hand[state.seat]
        table.move(state.hand[state.next], hand, 1)
        if hand:
            table.move(hand, state.won[state.seat], table.pick(hand))
        state.over = not any(state.hand)

    def points(self, state, seat):
        return sum(int(card.cell("value")) for card in state.won[seat])
