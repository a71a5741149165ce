"""A replay as text to read."""

from collections.abc import Iterator

from printkit.compose.wording import Wording
from printkit.document.text import plain
from printkit.play.record import Record
from printkit.rules.scenes import Word, word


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
    return word("winners", names=names) if record.state.over else word("unfinished")
