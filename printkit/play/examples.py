"""A rulebook's examples. A file's name says what it shows: `step_back+double_get.yaml`."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from printkit.caches import Cache, Same, cached_property, digest
from printkit.issue.load import Issue
from printkit.issue.play_file import Play, load_play
from printkit.issue.text import shown
from printkit.play.expect import mismatches
from printkit.play.necessity import proves
from printkit.play.record import Record, replay
from printkit.play.search import MAX_GAMES, find_example, sample_game
from printkit.problems import BadInput, CheckFailed, Place, PrintkitError, Problem, problem, unknown
from printkit.rules.game import AnyGame
from printkit.rules.kept import kept_for
from printkit.rules.settings import Phrase

SAMPLE_GAME = "sample-game"
SUFFIXES = (".yaml", ".yml", ".json")
T = TypeVar("T")
_OF_ISSUES = Cache(12)


@dataclass(frozen=True)
class Example:
    """`play` is the file that it came from, or None if it was found by a search."""

    name: str
    record: Record
    play: Play | None


def topics_of(game: AnyGame) -> list[str]:
    """All that an example of this game can be asked to show."""
    return list(kept_for(game, topics_of, lambda: _topics(game)))


def _topics(game: AnyGame) -> list[str]:
    topics = list(game.topics)
    for rule in game.special_rules():
        topics += [rule.id, *(f"{rule.id}.{exception}" for exception in rule.exceptions)]
    return topics + [f"rulings.{name}" for name in game.rulings()]


class Examples:
    """The examples of one issue. `notices` says which had to be replaced, and why."""

    def __init__(self, issue: Issue, names: tuple[Phrase, ...]) -> None:
        self._issue, self._names = issue, names
        self._owners: dict[Path, Issue] = {}
        self._turns: dict[str, Example | None] = {}
        self._notices: list[Problem] = []
        self._replaced: list[str] = []

    @property
    def notices(self) -> list[Problem]:
        names = ", ".join(dict.fromkeys(self._replaced))
        return self._notices + ([problem("examples_replaced", names=names)] if names else [])

    @cached_property
    def files(self) -> dict[str, Path]:
        """Each example's file; an issue's own wins over one it inherits."""
        found = {}
        for folder in reversed(self._issue.folders.issues):
            for path in sorted((folder / "examples").glob("*")):
                if (
                    path.suffix in SUFFIXES
                    and path.name[0] != "."
                    and self._issue.folders.find(f"examples/{path.name}")
                ):
                    found[path.stem] = path
        return found

    def load(self, path: Path) -> Play:
        """An example, under the rules of the issue that holds it."""
        folder = path.parent.parent
        if folder not in self._owners:
            self._owners[folder] = self._issue.ancestor(folder)
        owner = self._owners[folder]
        key = path, shown(path), digest(path), Same(owner)
        # Its `set` may name a spreadsheet.
        return self._kept(key, lambda: load_play(path, issue=owner), lambda play: not play.written.set)

    def _kept(self, key: Hashable, make: Callable[[], T], is_good: Callable[[T], bool] | None = None) -> T:
        """The very same examples for every edition of this issue, so that their pictures can be kept too."""
        return _OF_ISSUES.get(Same(self._issue), lambda: Cache(256, is_forgotten=False)).get(
            key, make, is_good
        )

    def check_all(self) -> None:
        """Replay every example, printed or not, against its author's expectation."""
        errors: list[PrintkitError] = []
        for path in self.files.values():
            try:
                play = self.load(path)
                self._notices += play.warnings
                if self.is_outgrown(path.stem):
                    self._note_outgrown(path)
                elif wrong := mismatches(play, replay(play)):
                    raise CheckFailed(*wrong)
            except PrintkitError as error:
                errors.append(error)
        if errors:
            worst = max(errors, key=lambda error: error.exit_status)
            raise type(worst)(*(each for error in errors for each in error.problems))

    def of_turns(self, name: str, optional: bool = False) -> Example | None:
        """The written example if it shows its topics under today's rules, else a found one."""
        if name not in self._turns:
            self._turns[name] = self._written_or_found(name, optional)
        return self._turns[name]

    def of_a_game(self, name: str) -> Example:
        """The written play if today's rules allow it, else a whole seeded game."""
        if written := self._written(name, set()):
            return written
        key = sample_game, *map(Same, self._names)
        return Example(name, self._kept(key, lambda: sample_game(self._issue.game, self._names)), None)

    def is_outgrown(self, name: str) -> bool:
        """Whether an optional example cannot be played under today's rules, or no longer shows its topics."""
        play, game = self.load(self.files[name]), self._issue.game
        topics = named if (named := set(name.split("+"))) <= set(topics_of(game)) else set()

        def judged() -> bool:
            with suppress(PrintkitError):
                record = replay(play, game)
                return not (_can_arise(record) and all(proves(record, topic) for topic in topics))
            return True

        return play.written.optional and self._kept((Same(play), name), judged)

    def _note_outgrown(self, path: Path) -> None:
        if (notice := problem("example_outgrown", Place(shown(path)))) not in self._notices:
            self._notices.append(notice)

    def is_current(self, example: Example) -> bool:
        """Whether its file was written for today's rules."""
        return example.play is not None and example.play.issue.game.rules == self._issue.game.rules

    def _written_or_found(self, name: str, optional: bool) -> Example | None:
        game, topics = self._issue.game, set(name.split("+"))
        known = topics_of(game)
        if not topics <= set(known):
            if name not in self.files and not optional:
                raise BadInput(unknown("unknown_example", name, [*self.files, *known]))
            return self._written(name, set())
        if written := self._written(name, topics):
            return written
        key = find_example, name, *map(Same, self._names)
        if record := self._kept(key, lambda: find_example(game, topics, self._names)):
            return Example(name, record, None)
        if not optional:
            self._notices.append(problem("no_example", name=name, games=MAX_GAMES))
        return None

    def _written(self, name: str, topics: set[str]) -> Example | None:
        path = self.files.get(name)
        if path is None or name in self._issue.details.found_examples:
            return None
        if self.is_outgrown(name):
            self._note_outgrown(path)
            return None
        play = self.load(path)
        record = self._kept((Same(play), frozenset(topics)), lambda: self._replayed(play, topics))
        if record is None:
            self._replaced.append(name)
            return None
        if missing := topics - record.topics:
            raise CheckFailed(
                problem("example_misses", Place(shown(path)), topics=", ".join(sorted(missing)))
            )
        if not _can_arise(record):
            self._notices.append(problem("example_cannot_arise", play.source.place_of(("start",))))
        return Example(name, record, play)

    def _replayed(self, play: Play, topics: set[str]) -> Record | None:
        """None if it was written for other rules, and does not show its topics under these."""
        if play.issue.game.rules == self._issue.game.rules:
            return replay(play, self._issue.game)
        with suppress(PrintkitError):  # It is illegal under these.
            record = replay(play, self._issue.game)
            original = replay(play)
            still_ends = record.state.over or topics or not original.state.over
            # An example of the basics is spoilt by a special rule that the reader has not yet met.
            new = _fired(record) - _fired(original)
            shared = {rule.id for rule in record.game.special_rules() if "house_rule" in rule.facts}
            spoilt = topics and (new if topics <= set(record.game.topics) else new & shared - topics)
            if (
                still_ends
                and not spoilt
                and _can_arise(record)
                and all(proves(record, topic) for topic in topics)
            ):
                return record
        return None


def _can_arise(record: Record) -> bool:
    return all(record.game.can_arise(turn.before) for turn in record.turns[:1])


def _fired(record: Record) -> set[str]:
    return {rule for turn in record.turns for rule in turn.rules}
