"""Play a card of the same suit or rank, or draw. The fewest cards left wins."""

from printkit import family as pk


class Eights(pk.TabletopGame):
    players = (2, 4)
    sides = pk.Sides(lowest_wins=True)
    zones = {"deck": pk.pile(pk.deck(pk.RANKS[:6])), "hand": pk.hand(), "discard": pk.pile(seen_by="all")}

    def lay_out(self, state, table):
        table.deal(state.deck, state.hand, 5 if state.players == 2 else 3)
        table.move(state.deck, state.discard, 1)

    def turn(self, state, table):
        hand, top = state.hand[state.seat], state.discard.top
        fitting = [card for card in hand if not top or card.rank == top.rank or card.suit == top.suit]
        if not state.deck and len(state.discard) > 8:
            table.move(state.discard, state.deck, state.discard[1:])
            table.shuffle(state.deck)
        choice = table.pick(fitting + ["draw"] * (bool(state.deck) and not fitting))
        if choice == "draw":
            table.move(state.deck, hand, 1)
        else:
            table.move(hand, state.discard, choice)
        state.over = not all(state.hand)

    def points(self, state, seat):
        return len(state.hand[seat])

    def then_mix(self, state, table, rule, seat):
        table.shuffle(state.deck)
