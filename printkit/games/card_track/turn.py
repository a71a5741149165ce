"""One turn, as the rulebook tells it."""

from printkit.games.card_track.conditions import hold_after_roll, hold_on_landing
from printkit.games.card_track.effects import Landed, forward, offer, take
from printkit.games.card_track.scoring import score_hand
from printkit.games.card_track.settings import CardTrackRules, Special
from printkit.games.card_track.state import Layout, Move
from printkit.problems import BadInput, problem
from printkit.rules.cards import JOKER
from printkit.rules.table import Table

Specials = list[tuple[str, Special]]


def take_turn(rules: CardTrackRules, specials: Specials, state: Layout, table: Table) -> None:
    if not state.track:
        raise BadInput(problem("no_track", round=state.round))
    dice = table.roll(rules.dice.count, rules.dice.sides)
    in_force = [(rule, each) for rule, each in specials if hold_after_roll(each.when, rules, state, dice)]
    move = table.choose(_plain_moves(rules, state, dice, table) + _offers(in_force, state, dice, table))
    table.note("chose", dice=dice, die=move.die, choice=move.label)
    if move.path:
        _land(rules, in_force, state, move, table)
    else:
        table.note("stayed")
    _pass_turn(rules, state, table)


def _plain_moves(rules: CardTrackRules, state: Layout, dice: tuple[int, ...], table: Table) -> list[Move]:
    numbers = sorted(set(dice))
    if ahead := state.ahead():
        return [forward(str(die), die, die, ahead) for die in numbers]
    path = []
    if goal := state.goal():
        table.ruling("past_goal")
        path = [goal] if rules.rulings.past_goal == "take" else []
    return [Move(str(die), die, path, exact=False) for die in numbers]


def _offers(in_force: Specials, state: Layout, dice: tuple[int, ...], table: Table) -> list[Move]:
    moves: list[Move] = []
    for rule, special in in_force:
        if special.is_offer:
            move = offer(rule, special, state, dice)
            if isinstance(move, str):
                table.block(rule, move)
                continue
            if any(move.label == other.label for other in moves):
                move.label = rule
            moves.append(move)
    return moves


def _land(rules: CardTrackRules, in_force: Specials, state: Layout, move: Move, table: Table) -> None:
    start, square = state.pawns[state.seat], move.path[-1]
    card = state.track[square]
    assert card is not None
    if move.rule:
        table.fire(move.rule)
    table.note("moved", move.rule, start=start, path=move.path, exact=move.exact, card=card)
    if square - start > len(move.path):
        table.note("skipped_gaps")
    if square > start and not move.exact:
        table.note("passed_goal")
    state.pawns[state.seat] = square
    take(state, table, square)
    for rule, special in in_force:
        if not special.is_offer and hold_on_landing(special.when, rules, move, card, table):
            table.fire(rule)
            if exception := Landed(rules, state, table, rule, special).apply():
                table.block(rule, exception)


def _pass_turn(rules: CardTrackRules, state: Layout, table: Table) -> None:
    if state.turns_left is not None:
        table.note("last_turn")
        state.turns_left -= 1
    elif state.track[-1] != JOKER:
        table.note("took_joker")
        state.turns_left = state.players - 1
    if not (state.goes_again and state.turns_left is None):
        state.seat = (state.seat + 1) % state.players
    state.goes_again = False
    if state.turns_left == 0:
        end_round(rules, state)
        table.note("round_ended", over=state.over, starter=state.seat)
        if not state.over:
            table.ruling("second_half_starter")


def end_round(rules: CardTrackRules, state: Layout) -> None:
    if state.round == rules.rounds:
        state.over = True
        return
    state.out_of_play += filter(None, state.track)
    state.round += 1
    state.track = state.later_tracks.pop(0) if state.later_tracks else []
    state.pawns = [0] * state.players
    state.turns_left = None
    if rules.rulings.second_half_starter == "first":
        state.seat = 0
    elif rules.rulings.second_half_starter == "trailing":
        totals = [score_hand(rules, hand).total for hand in state.hands]
        state.seat = totals.index(min(totals))
