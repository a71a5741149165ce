"""An issue: its details, its configured game and its folders."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from msgspec import structs

from printkit.bundled import TEMPLATES
from printkit.caches import Cache, Equal, cached_property, digest
from printkit.games import family_names, find_family
from printkit.issue.chain import ISSUE_FILE, issue_folder, read_chain
from printkit.issue.details import Details, Theme
from printkit.issue.family_file import run_family_file
from printkit.issue.folders import Folders, inside
from printkit.issue.nodes import Node, parse_argument, read_words
from printkit.issue.own_sets import own_sets
from printkit.issue.schema import read_as
from printkit.issue.text import shown
from printkit.issue.things import stock_of
from printkit.problems import BadInput, Place, Problem, gathered, located, problem, unknown
from printkit.rules.game import AnyGame
from printkit.rules.kept import rules_key
from printkit.rules.no_model import NoModel
from printkit.rules.own_pieces import OwnSet
from printkit.rules.scenes import Deal
from printkit.rules.sides import player_counts
from printkit.rules.stock import Stock
from printkit.rules.streams import normal_seed
from printkit.rules.told import counted_for
from printkit.tabletop import TabletopGame

_NO_CONTACT = ("none", "false", "なし")
_LOADED, _FAULTS = Cache(24), Cache(256)


@dataclass(frozen=True)
class Issue:
    """A magazine issue, ready to play and to print."""

    id: str
    details: Details
    game: AnyGame
    folders: Folders
    source: Node
    changes: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()
    sets: Mapping[str, OwnSet] = field(default_factory=dict)
    """The author's own decks and tokens, by id."""

    @property
    def has_model(self) -> bool:
        return not isinstance(self.game, NoModel)

    def with_model(self) -> "Issue":
        """For what must play the game."""
        if not self.has_model:
            raise BadInput(problem("needs_model", Place(self.source.place.file)))
        return self

    @property
    def decks(self) -> list[OwnSet]:
        return [each for each in self.sets.values() if each.design.shape == "card"]

    @property
    def tokens(self) -> list[OwnSet]:
        return [each for each in self.sets.values() if each.design.shape != "card"]

    @cached_property
    def stock(self) -> Stock:
        return stock_of(self.game, self.details.things, self.sets.values(), self.seed)

    @property
    def wants_no_contact(self) -> bool:
        return str(getattr(self.source.get("contact"), "value", "")).casefold() in _NO_CONTACT

    @property
    def has_score_sheet(self) -> bool:
        own = self.details.score_sheet
        return bool(own and (getattr(own, "rows", ()) or self.game.score_rows()))

    @property
    def has_deal_sheets(self) -> bool:
        return bool(self.details.deals) and self.game.deal(self.seed, 1) is not None

    @property
    def seed(self) -> str:
        return self.details.seed or f"{self.details.first_day:%Y-%m}"

    def with_rules(self, changes: Mapping[str, object]) -> "Issue":
        """The same issue with some rules changed, as by `--set`: {"scoring.joker": 7}."""
        typed = {unicodedata.normalize("NFKC", key).strip(): str(value) for key, value in changes.items()}
        nodes = {key: parse_argument(text, f"--set {key}") for key, text in typed.items()}
        return replace(self.with_nodes(nodes), changes={**self.changes, **typed})

    def with_nodes(self, changes: Mapping[str, Node]) -> "Issue":
        if not changes:
            return self
        source, known = self.source, setting_values(self.game.rules)
        for key, node in changes.items():
            # Any name is a value's, so a misspelt one would only add another.
            if key.startswith("values.") and not any(f"{name}.".startswith(f"{key}.") for name in known):
                raise BadInput(unknown("unknown_setting", key, known, node.place))
            if node.value == {}:  # Merging nothing would change nothing, so `{}` clears.
                source = source.merged(Node("", node.place, blank=True).nested(f"rules.{key}"))
            source = source.merged(node.nested(f"rules.{key}"))
        try:
            game = _checked(_game(type(self.game), source), source, self.sets)
        except BadInput as error:
            raise BadInput(*self._misspelt(changes, error) or error.problems) from None
        written = {place for node in changes.values() for place, _ in node.texts()}
        others = [each for each in self.warnings if not each.code.startswith("impossible_")]
        read = (each for each in source.all_warnings() if each not in others)
        warnings = (*others, *_impossible(game, source, written), *read)
        return replace(self, game=game, source=source, warnings=warnings)

    def ancestor(self, folder: Path) -> "Issue":
        """This issue or one that it extends, with its rules as written."""
        if folder == self.folders.issues[0] and not self.changes:
            return self
        load = partial(load_issue, folder, allow_python=self.details.family.endswith(".py"))
        if not folder.is_relative_to(TEMPLATES):
            return load()
        # A bundled issue names no file but those beside its issue.yaml, and the bundled layouts.
        chain = self.folders.issues[self.folders.issues.index(folder) :]
        files = ((shown(path), digest(path)) for each in chain for path in sorted(each.glob("*.*")))
        return _LOADED.get((folder, *files), load)

    def solo(self, level: str | None, place: Place | None = None) -> AnyGame:
        return solo_game(self.game, level, place)

    def deals(
        self, seed: str, first: int, count: int, filters: Sequence[str] = (), tries: int = 0
    ) -> Iterator[tuple[int, Deal]]:
        """The first deals, from that number on, that pass every filter, among at most `tries` numbers."""
        known = self.game.deal_filters()
        for name in filters:
            if name not in known:
                raise BadInput(unknown("unknown_value", name, known, Place("--filter")))
        found = 0
        for number in range(first, first + (tries if filters else count)):
            deal = self.deal(seed, number)
            if all(known[name](deal) for name in filters):
                yield number, deal
                if (found := found + 1) == count:
                    return
        raise BadInput(problem("too_few_deals", found=found, count=count, tries=tries))

    def is_written(self, key: str) -> bool:
        """Whether the issue gives this setting, and does not just leave it to its default."""
        node = self.source.get("rules")
        for step in key.split("."):
            node = node.get(step) if node else None
        return node is not None

    def place_of_topic(self, topic: str) -> Place:
        """Where a special rule or a ruling is set."""
        name = topic.split(".")[0]
        keys = (key.split(".") for key in setting_values(self.game.rules))
        key = (
            topic.split(".")
            if name == "rulings"
            else next((key[:2] for key in keys if key[1:2] == [name]), [])
        )
        return self.source.place_of(("rules", *key))

    def deal(self, seed: str, number: int) -> Deal:
        """What that seed and number give, for ever."""
        if not normal_seed(seed):
            raise BadInput(problem("empty_seed"))
        deal = self.with_model().game.deal(seed, number)
        if deal is None:
            raise BadInput(problem("no_deals", issue=self.id))
        return deal

    def theme(self) -> Theme:
        return read_as(Theme, self.theme_source)

    @property
    def theme_source(self) -> Node:
        name = self.details.theme or f"{self.details.first_day.month:02}"
        name = name.zfill(2) if name.isdigit() else name
        path = self.folders.find(f"themes/{name}.yaml")
        if path is None:
            place = self.source.place_of(("theme",))
            raise BadInput(unknown("unknown_theme", name, self.folders.names("themes", ".yaml"), place))
        return read_words(path)

    def _misspelt(self, changes: Mapping[str, Node], error: BadInput) -> list[Problem]:
        """A mistyped rule id would otherwise be reported as a new rule with keys missing."""
        if not any(each.code in ("missing_key", "unknown_key") for each in error.problems):
            return []
        known = setting_values(self.game.rules)
        return [
            unknown("unknown_setting", key, known, node.place)
            for key, node in changes.items()
            if not (isinstance(node.value, dict) or any(f"{name}.".startswith(f"{key}.") for name in known))
        ]


def solo_game(game: AnyGame, level: str | None, place: Place | None = None) -> AnyGame:
    if not game.solo_levels():
        raise BadInput(problem("no_solo", place))
    if level is not None and level not in game.solo_levels():
        raise BadInput(unknown("unknown_value", level, game.solo_levels(), place))
    return game.solo(level)


def setting_values(settings: object, prefix: str = "") -> dict[str, object]:
    """Every setting by its dotted name."""
    if isinstance(settings, dict):
        items = settings.items()
    elif fields := getattr(settings, "__struct_fields__", None):
        items = {name: getattr(settings, name) for name in fields}.items()
    else:
        return {prefix: settings}
    found: dict[str, object] = {}
    for key, value in items:
        found |= setting_values(value, f"{prefix}.{key}" if prefix else str(key))
    return found


def load_issue(name: str | Path, allow_python: bool = False) -> Issue:
    """Read a bundled issue by its id, or an issue's folder by its path.

    A family written in the folder is Python, and runs only with `allow_python`.
    """
    folder = issue_folder(name if isinstance(name, str) else str(name.absolute()))
    warnings: list[Problem] = []
    with gathered() as problems:
        source, chain = read_chain(folder, (), warnings, problems)
        family = family_of(source, allow_python)
        try:
            details = read_as(Details, source)
        except BadInput as error:
            problems += error.problems
        game = _game(family, source)
        if not family.uses_sets:
            _checked(game, source, {})
        file = shown(inside(folder, ISSUE_FILE))
        own = {place for place, _ in source.texts() if place.file == file}
        warnings += [*_impossible(game, source, own), *source.all_warnings()]
    templates = (family.templates or TEMPLATES / "families" / (details.family or "no_model")).resolve()
    kit = (TEMPLATES / "families" / "tabletop",) if isinstance(game, TabletopGame) else ()
    folders = Folders(chain, (templates, *kit, TEMPLATES))
    sets = own_sets(details, source, folders, warnings)
    game = _checked(family(game.rules), source, sets) if family.uses_sets else game
    warnings += (each for each in source.all_warnings() if each not in warnings)
    issue = Issue(folder.name, details, game, folders, source, warnings=tuple(warnings), sets=sets)
    _check_counted(issue)
    if issue.wants_no_contact:
        issue = replace(issue, details=structs.replace(details, contact=""))
    # Pieces and typed words are known by their identity, so all that is kept of an issue needs the same one.
    layouts = [(each.design.front, each.design.back) for each in sets.values()]
    return _LOADED.get(
        (family, folders, source.contents(), Equal((details, layouts, warnings))), lambda: issue
    )


def _check_counted(issue: Issue) -> None:
    for key, line in issue.game.rules.scoring.counted.items() if not issue.has_model else ():
        if line.of:
            with located(issue.source.place_of(("rules", "scoring", "lines", key, "of"))):
                counted_for(line, issue.stock)


def family_of(source: Node, allow_python: bool) -> type[AnyGame]:
    node = source.get("family")
    if node is None or node.blank or node.value == "":
        return NoModel
    name = read_as(str, node)
    if name.endswith(".py"):
        if not allow_python:
            raise BadInput(problem("python_not_allowed", node.place, name=name))
        return run_family_file(inside(node.folder, name, node.place))
    family = find_family(name)
    if family is None:
        raise BadInput(unknown("unknown_family", name, family_names(), node.place))
    return family


def _rules_node(source: Node) -> Node:
    return source.get("rules") or Node({}, source.place)


def _game(family: type[AnyGame], source: Node) -> AnyGame:
    return family(read_as(family.rules_type, _rules_node(source)))


def _checked(game: AnyGame, source: Node, sets: Mapping[str, OwnSet]) -> AnyGame:
    node = _rules_node(source)
    game.with_sets(sets)
    if not player_counts(game):
        raise BadInput(problem("uneven_sides", node.place_of(("players",)), count=game.rules.players.max))
    starts = game.rules.head_starts
    uneven = [
        problem("head_start_count", key=("head_starts", str(n)), count=n)
        for n in starts
        if len(starts[n]) != n
    ]
    if starts and not game.is_won_on_points():
        uneven.append(problem("head_starts_useless", key=("head_starts",)))
    try:
        faults = [
            *uneven,
            *_FAULTS.get(rules_key(game), lambda: list(game.faults()), lambda found: not found),
        ]
    except BadInput as error:
        faults = [*uneven, *error.problems]
    if faults:
        raise BadInput(*(fault.at(node.place_of(fault.key)) for fault in faults))
    return game


def _impossible(game: AnyGame, source: Node, written: Collection[Place]) -> list[Problem]:
    """An impossible condition is an error where it is written.

    It is only a warning where it is inherited, so that other dice or a smaller deck can be tried.
    """
    warnings: list[Problem] = []
    with gathered() as errors:
        for fault in game.rules.impossible_conditions():
            node = source.nearest(("rules", *fault.key))
            is_new = any(place in written for place, _ in node.texts())
            (errors if is_new else warnings).append(fault.at(node.place))
    return warnings
