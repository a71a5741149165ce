"""Kuhn poker: three cards, one each, and one chance to bet."""

from printkit import family as pk


class Kuhn(pk.TabletopGame):
    players = 2
    zones = {
        "deck": pk.pile(pk.read_cards("JS QS KS")),
        "hand": pk.hand(),
        "stake": pk.counter(1, each=True),
        "gained": pk.counter(each=True, drawn=False),
    }

    def lay_out(self, state, table):
        table.deal(state.deck, state.hand, 1)

    def turn(self, state, table):
        me, other = state.seat, state.next
        is_behind = state.stake[me] < state.stake[other]
        choice = table.pick(["call", "fold"] if is_behind else ["check", "bet"])
        if choice in ("bet", "call"):
            state.stake[me] += 1
        if choice == "fold":
            self.pay(state, me, other)
        elif choice == "call" or (choice == "check" and me == 1):
            numbers = [table.show(hand)[0].number for hand in state.hand]
            low = numbers.index(min(numbers))
            self.pay(state, low, 1 - low)

    def pay(self, state, loser, winner):
        state.gained[winner], state.gained[loser] = state.stake[loser], -state.stake[loser]
        state.over = True

    def points(self, state, seat):
        return state.gained[seat]
