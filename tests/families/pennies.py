"""Matching pennies: the second wins if both call the same."""

from printkit import family as pk


class Pennies(pk.TabletopGame):
    players = 2
    zones = {"score": pk.counter(each=True)}

    def turn(self, state, table):
        first, second = table.pick_together([["おもて", "うら"]] * 2)
        state.score[first == second] += 1
        state.over = True

    def points(self, state, seat):
        return state.score[seat]
