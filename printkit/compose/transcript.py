"""A replay as text to read."""

from collections.abc import Iterator

from printkit.compose.wording import Wording
from printkit.document.text import plain
from printkit.play.record import Record
from printkit.rules.scenes import Word, word
from printkit.rules.sides import sides_of
from printkit.tabletop import TabletopGame


def transcript(wording: Wording, record: Record) -> Iterator[str]:
    game, state = record.game, record.state
    current = None
    for number, turn in enumerate(record.turns, 1):
        if turn.before.round != current and (
            heading := plain(wording.say(word("round", round=turn.before.round)))
        ):
            yield f"[{heading}]"
        current = turn.before.round
        yield f"{number:3}. {turn.notation:<12} {plain(wording.caption(turn, record))}"
    for seat, name in enumerate(record.players):
        yield f"{plain(wording.say(name))}: {plain(wording.say(word('sum', score=game.tally(state, seat))))}"
    yield plain(wording.say(verdict(record)))


def verdict(record: Record) -> Word:
    names = [record.players[seat] for seat in record.winners]
    sides = sides_of(record.game)
    if not record.state.over:
        return word("unfinished")
    if not names:
        return word("nobody_wins")
    if record.is_a_dead_end:
        return word("nobody_can_move")
    if sides.kind == "together":
        return word("all_win")
    if len(names) == len(record.players) > 1 and (
        sides.kind == "partners" or isinstance(record.game, TabletopGame)
    ):
        return word("drawn")
    return word("partners_win" if sides.kind == "partners" else "winners", names=names)
