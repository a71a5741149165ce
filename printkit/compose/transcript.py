"""A replay as text to read."""

from collections.abc import Iterator

from printkit.compose.voice import Voice
from printkit.play.record import Record
from printkit.rules.scenes import Word, word
from printkit.typeset.text import plain


def transcript(voice: Voice, record: Record) -> Iterator[str]:
    game, state = record.game, record.state
    current = None
    for number, turn in enumerate(record.turns, 1):
        if turn.before.round != current and (
            heading := plain(voice.say(word("round", round=turn.before.round)))
        ):
            yield f"[{heading}]"
        current = turn.before.round
        yield f"{number:3}. {turn.notation:<12} {plain(voice.caption(turn, record))}"
    for seat, name in enumerate(record.players):
        yield f"{plain(voice.say(name))}: {plain(voice.say(word('sum', score=game.tally(state, seat))))}"
    yield plain(voice.say(verdict(record)))


def verdict(record: Record) -> Word:
    names = [record.players[seat] for seat in record.winners]
    return word("winners", names=names) if record.state.over else word("unfinished")
