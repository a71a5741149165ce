"""Go Fish: ask for a rank that you hold, and collect all four."""

from printkit import family as pk


class GoFish(pk.TabletopGame):
    players = (2, 4)
    zones = {
        "deck": pk.pile(pk.deck(pk.RANKS[:7])),
        "hand": pk.hand(),
        "won": pk.pile(seen_by="all", each=True),
    }

    def lay_out(self, state, table):
        table.deal(state.deck, state.hand, 4)

    def turn(self, state, table):
        hand = state.hand[state.seat]
        if not hand:
            table.move(state.deck, hand, 1)
        ranks = [rank for rank in pk.RANKS if any(card.rank == rank for card in hand)]
        other, rank = table.pick([(other, rank) for other in state.others for rank in ranks])
        table.note("asked", other=other, rank=rank)
        caught = [card for card in state.hand[other] if card.rank == rank]
        if caught:
            table.move(state.hand[other], hand, caught, openly=True)
            table.note("caught")
        else:
            table.note("go_fish")
            table.move(state.deck, hand, 1)
        for each in pk.RANKS:
            if len(four := [card for card in hand if card.rank == each]) == 4:
                table.note("four")
                table.move(hand, state.won[state.seat], four)
        state.over = not state.deck and not any(state.hand)
        return state.seat if caught else None

    def points(self, state, seat):
        return len(state.won[seat]) // 4
