"""The one guard on a game's length. It tells a game that can never end from one that is only long."""

from printkit.play.forks import Explorer, TooLarge
from printkit.play.playout import Playout
from printkit.rules.copies import copied, fingerprint
from printkit.rules.game import AnyGame
from printkit.rules.model import State

MAX_TURNS = 100_000
_TURNS_WANDERED, _STEPS_TRIED = 300, 3_000


class Guard:
    """Watches for a position that comes round again, by Brent's method, and then for any way out of it."""

    def __init__(self, game: AnyGame) -> None:
        self._game, self._kept, self._age, self._span = game, State(players=0), 0, 0
        self._is_cleared = True
        self.has_repeated = False

    def is_stuck(self, state: State) -> bool:
        """Asked after each turn. True if no play and no luck can end the game from here."""
        self._age += 1
        if not self._is_cleared and state == self._kept:
            self.has_repeated = self._is_cleared = True
            if not self._wanders(state) and self._is_closed(state):
                return True
        if self._age > self._span:
            self._kept, self._age, self._span, self._is_cleared = (
                copied(state),
                0,
                self._span * 3 // 2 + 8,
                False,
            )
        return False

    def _wanders(self, state: State) -> bool:
        """The quick answer: whether random play from here ends, or gets to many other positions."""
        table, ahead, known = Playout(), copied(state), set()
        table.reseed(0)
        for _ in range(_TURNS_WANDERED):
            self._game.take_turn(ahead, table)
            known.add(fingerprint(ahead))
            if ahead.over or len(known) > self._age + _TURNS_WANDERED // 4:
                return True
        return False

    def _is_closed(self, state: State) -> bool:
        explorer = Explorer(self._game, _STEPS_TRIED + 2 * self._age)
        known, waiting = {fingerprint(state)}, [state]
        try:
            while waiting:
                for end in explorer.ends(waiting.pop()):
                    if end.over:
                        return False
                    if (key := fingerprint(end)) not in known:
                        known.add(key)
                        waiting.append(end)
        except TooLarge:
            return False
        return True
