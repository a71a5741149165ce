"""An issue's words in one language: its templates, short wordings and glossary."""

import re
from collections.abc import Collection, Hashable, Iterable
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Undefined
from markupsafe import Markup

from printkit.caches import Cache, Memo, Same, cached_property
from printkit.compose.escape import hide
from printkit.compose.footing import footing, quoted_templates
from printkit.compose.inline import parse_inline
from printkit.compose.origins import COMPUTED, MEANT, Meant, Sourced, concatenated, places_of, sourced
from printkit.compose.sandbox import Sandbox
from printkit.compose.sections import before_the_end, sections_of, sheets_of
from printkit.document.text import Text, plain
from printkit.furigana.glossary import Glossary, align
from printkit.furigana.kana import KANJI_RUN, Ruby
from printkit.furigana.reader import annotate
from printkit.furigana.school import taught_by
from printkit.issue.load import Issue
from printkit.issue.nodes import Node, read_words
from printkit.issue.schema import read_as
from printkit.issue.text import read_text
from printkit.issue.things import set_name
from printkit.play.examples import topics_of
from printkit.play.record import Record
from printkit.problems import BadInput, Place, Problem, located, problem, unknown
from printkit.rules.cards import JOKER, SUIT_SIGNS, Card
from printkit.rules.game import Narrator
from printkit.rules.model import Turn
from printkit.rules.own_pieces import OwnSet
from printkit.rules.scenes import Label, Rolls, Word
from printkit.rules.settings import Phrase, in_language
from printkit.rules.sides import sides_of
from printkit.tabletop import TabletopGame
from printkit.tabletop.pictures import Viewpoint

LANGUAGES = ("ja", "en")
_GLOSSARIES = Cache(16)


class Wording:
    def __init__(
        self,
        issue: Issue,
        lang: str,
        furigana: str | None = None,
        on_web: bool = False,
        is_default: bool = False,
    ) -> None:
        """With `is_default`, the issue's own sections are passed over for its family's."""
        self.issue, self.lang = issue, lang
        self.furigana = furigana or issue.details.furigana
        self.warnings: list[Problem] = []
        """About the Markdown that has been read so far."""
        self._said: dict[tuple[str, Place | None], tuple[Text, list[Problem]]] = {}
        self._edition = self.furigana, on_web, is_default
        self.slips: list[Problem] = []
        """Each time that a wording with a warning has been used, though the warning is given only once."""
        self.sandbox = Sandbox(
            replace(issue.folders, issues=()) if is_default else issue.folders, lang, self.markup
        )
        self.sandbox.filters.update(number=_number, listed=self._listed, text=self.markup)
        self.origins = self.sandbox.origins
        self.origins.note(issue.source)
        self.title = issue.details.full_title(lang)
        kicker, title = (self.markup(each) for each in (issue.details.kicker, issue.details.title))
        joint = " " * (len(self.title) - len(kicker) - len(title))
        self.origins.note_value(
            self.title, places_of(concatenated([kicker, joint, title]))[: len(self.title)]
        )
        game = issue.game
        self.sections = sections_of(issue, lang)
        self.sandbox.globals.update(
            issue=issue.details,
            title=self.title,
            on_web=on_web,
            seed=issue.seed,
            changes=dict(issue.changes),
            points=self._points,
            lowest_wins=sides_of(game).lowest_wins,
            has_model=issue.has_model,
            rules=game.rules,
            game=game.facts(),
            specials={rule.id: rule for rule in game.special_rules() if "house_rule" not in rule.facts},
            house_rules={rule.id: rule for rule in game.special_rules() if "house_rule" in rule.facts},
            score_rows=[line for line in game.score_rows() if line.kind != "note"],
            solo_levels=game.solo_levels(),
            rulings=game.rulings(),
            topics=topics_of(game),
            sections=before_the_end(self.sections),
            has=self.has,
            deals_pieces=self._deals_pieces,
            written=lambda name: any(
                (each / lang / f"{name}.md").is_file()
                for each in issue.folders.issues
                if str(name).isidentifier()
            ),
            decks={each.design.id: _set_facts(each) for each in issue.decks},
            tokens={each.design.id: _set_facts(each) for each in issue.tokens},
            assume=_assume,
            reworded=self._reworded,
            meant=self._meant,
            worded=lambda key: key in self._words,
            word_or=self._word_or,
            word=lambda key, /, **facts: self.markup(Word(key, facts)),
        )

    def under(self, issue: Issue) -> "Wording":
        """For this issue with other rules. Its files are not read again."""
        other = Wording(issue, self.lang, self.furigana)
        other._word_files, other._words = self._word_files, self._words
        other.sandbox.share_files(self.sandbox)
        return other

    @cached_property
    def key(self) -> Hashable:
        """Equal only for wordings that say every label and caption alike, with the same places."""
        folders, lang = self.issue.folders, self.lang
        own = replace(folders, templates=()).names(lang, ".md")
        words = (node.value for node in self._words.values() if isinstance(node.value, str))
        templates = quoted_templates(folders, lang, "caption.md", words)
        files = map(Same, (*self._word_files, *self._glossaries))
        return Same(self.issue), lang, self._edition, tuple(self.sections), tuple(own), templates, *files

    @cached_property
    def memo(self) -> Memo:
        return Memo(footing(self.key).values, [self.slips])

    def has(self, name: str) -> bool:
        """Whether the book has that section, comes with that sheet, or has `things` of its own to show."""
        if name == "things":
            return bool(self.issue.details.things or self.issue.sets)
        return name in self.sections or name in self._sheets

    def _deals_pieces(self) -> bool:
        """Whether the seeded sheet has more than dice on it."""
        deal = self.issue.game.deal(self.issue.seed, 1)
        return deal is not None and not all(isinstance(part, Rolls) for part in deal.parts)

    @cached_property
    def _sheets(self) -> list[str]:
        return sheets_of(self.issue)

    def markup(self, value: object) -> Markup:
        """A value as Markdown. Only what templates themselves wrote is markup; all else stays text."""
        if isinstance(value, Markup):
            return self.origins.traced(value)
        if isinstance(value, int) and not isinstance(value, bool):
            return sourced(hide(str(int(value))), MEANT if isinstance(value, Meant) else COMPUTED)
        if isinstance(value, Word):
            return self._word(value)
        if isinstance(value, Card):
            return (
                self._word(Word("joker")) if value == JOKER else Markup(SUIT_SIGNS[value.suit] + value.rank)
            )
        if isinstance(value, dict):
            value = in_language(value, self.lang)
        elif not isinstance(value, str | int | float | Undefined):
            raise TypeError(f"{type(value).__name__} cannot be printed")
        return Sourced.of(hide(str(value)), self.origins.of_value(value))

    def render(self, name: str, /, **context: Any) -> str:
        with self.sandbox.located():
            return self.sandbox.get_template(name).render(context)

    def say(self, label: Label) -> Text:
        if not label:
            return ()
        phrase = in_language(label, self.lang) if isinstance(label, dict) else label
        key = repr((type(label), label)), self.origins.place_of(phrase)
        if key not in self._said:
            before = len(self.slips)
            self._said[key] = self.text(self.markup(label)), self.slips[before:]
        text, slips = self._said[key]
        self.slips += slips
        return text

    def text(self, markdown: str) -> Text:
        slips: list[Problem] = []
        text = parse_inline(markdown, slips)
        self._warn(slips)
        return self.annotate(text)

    def _warn(self, slips: list[Problem]) -> None:
        self.slips += slips
        self.warnings += [each for each in slips if each not in self.warnings]

    def name(self, name: Phrase) -> Text:
        """A player's own name, on which a guessed reading would do more harm than none."""
        return self.annotate(parse_inline(self.markup(name)), guesses=False)

    def annotate(self, text: Text, guesses: bool = True) -> Text:
        text = annotate(text, *self._glossaries, guesses and self.lang == "ja" and self.furigana != "none")
        return (
            text
            if self.furigana == "all"
            else tuple(replace(run, ruby="") if self.can_read(run.text) else run for run in text)
        )

    def readings(self, text: Text) -> Text:
        """With furigana on every kanji, whatever this edition prints."""
        return annotate(text, *self._glossaries, True)

    def can_read(self, words: str) -> bool:
        """Whether these readers need no furigana on these words."""
        if self.furigana in ("all", "none"):
            return self.furigana == "none"
        return taught_by(int(self.furigana)) >= set("".join(KANJI_RUN.findall(words)))

    def caption(self, turn: Turn[Any], record: Record, seen_by: int | None = None) -> Text:
        """A turn, told from its events. A game with zones tells only what the seat `seen_by` may know."""
        names, game = [self._word(Word("player", {"name": name})) for name in record.players], record.game
        sentences = list(game.sentences(turn, names)) if isinstance(game, Narrator) else []
        if isinstance(game, TabletopGame):
            sentences = game.sentences_for(turn, Viewpoint(seen_by, record.players))
        told = self.render(
            "caption.md",
            turn=turn,
            names=names,
            sentences=sentences,
            name=names[turn.before.seat],
            solo=record.game.rival() is not None,
        )
        lines = (line.span() for line in re.finditer(r"(?m)^.*\S.*\n?", told))
        return self.text(concatenated(Sourced.of(told[a:b], places_of(told)[a:b]) for a, b in lines))

    @cached_property
    def sample_names(self) -> tuple[Phrase, ...]:
        """The players of examples that a search finds."""
        self.origins.note(self._words["sample_names"])
        return read_as(tuple[str, ...], self._words["sample_names"])

    def topic(self, topic: str) -> Label:
        """A rule, exception, ruling or situation as the book names it."""
        rules = {rule.id: rule.name for rule in self.issue.game.special_rules()}
        rule, _, part = topic.partition(".")
        if "+" in topic:
            return Word("together", {"names": [self.topic(each) for each in topic.split("+")]})
        if rule in rules or (rule == "rulings" and part):
            return Word("topic_bar", {"name": rules.get(rule, ""), "part": part})
        return Word(key) if (key := f"situation_{topic}") in self._words else topic

    def topic_name(self, topic: str) -> str:
        """For a terminal. A family with no words for it leaves its id."""
        try:
            return plain(parse_inline(self.markup(self.topic(topic))))
        except BadInput:
            return topic

    def describe_art(self, name: str, file: Path) -> str:
        """The wording `art_<name>`, unless the file is from a nearer folder, and so is another picture."""
        key, folders = f"art_{Path(name).stem}", self.issue.folders
        if key not in self._words or folders.distance(self._words[key].folder) > folders.distance(file):
            return ""
        return plain(self.say(Word(key)))

    def entries(self, name: str) -> dict[str, Node]:
        """`name.yaml` and any `name.*.yaml`, gathered from every folder, the nearest having the last word."""
        return _gathered(self._files(name).values())

    def _files(self, name: str) -> dict[Path, Node]:
        stems = (stem for stem in self._stems if stem.split(".")[0] == name)
        paths = self.issue.folders.every(*(f"{self.lang}/{stem}.yaml" for stem in stems))
        return {path: read_words(path) for path in reversed(list(paths))}

    @cached_property
    def _stems(self) -> list[str]:
        return self.issue.folders.names(self.lang, ".yaml")

    @cached_property
    def _word_files(self) -> list[Node]:
        return list(self._files("words").values())

    @cached_property
    def _words(self) -> dict[str, Node]:
        return _gathered(self._word_files)

    @cached_property
    def _glossaries(self) -> tuple[Glossary, Glossary]:
        """The entries from the issue's folders, and those from the templates."""
        files, folders = self._files("glossary"), self.issue.folders
        own = frozenset(path.parent for path in files if folders.distance(path) < len(folders.issues))
        return _GLOSSARIES.get((own, *map(Same, files.values())), lambda: _glossaries(files.values(), own))

    def _word(self, word: Word) -> Markup:
        if word.key not in self._words:
            raise BadInput(unknown("unknown_word", word.key, self._words))
        node = self._words[word.key]
        source = node.value if isinstance(node.value, str) else read_as(str, node)
        if "{" not in source:
            return sourced(source, node.place)
        with self.sandbox.located(node.place):
            return sourced(self.sandbox.snippet(source).render(word.facts), node.place)

    def _word_or(self, key: str, name: str) -> Markup:
        """A zone's or a choice's wording, or else its name in the family, which may not be Japanese."""
        if key in self._words:
            return self._word(Word(key))
        slip = problem("missing_word", Place(self.issue.source.place.file), name=name, entry=key)
        if self.lang == "ja" and re.fullmatch("[a-z][a-z_ ]+", name):
            self._warn([slip])
        return self.markup(name.replace("_", " "))

    def _reworded(self, usual: object, stamp: str) -> str:
        """Stands beside an author's own version of a sentence, and warns once that sentence has changed."""
        said = str(self.markup(usual)).strip()
        if (now := stamp_of(said)) != stamp:
            lines = (
                Place(file, n)
                for file, path in self.sandbox.used.items()
                for n, line in enumerate(read_text(path).split("\n"), 1)
                if f'"{stamp}"' in line
            )
            words = plain(parse_inline(said, []))
            self._warn([problem("reworded_before", next(lines, None), text=words, stamp=stamp, now=now)])
        return ""

    def _meant(self, number: object) -> object:
        return Meant(number) if isinstance(number, int) else sourced(hide(str(number)), MEANT)

    def _points(self, **counts: int) -> int:
        """What so many of each scoring line come to."""
        lines = {} if self.issue.has_model else self.issue.game.rules.scoring.counted
        for name in counts.keys() - lines.keys():
            raise BadInput(unknown("unknown_scoring_line", name, lines))
        return int(sum(lines[name].points(int(count)) for name, count in counts.items()))

    def _listed(self, values: Iterable[object], between: str, last: str | None = None) -> Markup:
        items = [self.markup(value) for value in values]
        joints = [between] * len(items)
        if last is not None and len(items) > 1:
            joints[-1] = last
        return concatenated([part for pair in zip(joints, items, strict=True) for part in pair][1:])


def _gathered(files: Iterable[Node]) -> dict[str, Node]:
    gathered: dict[str, Node] = {}
    for file in files:
        entries = file.value if isinstance(file.value, dict) else read_as(dict[str, Any], file)
        gathered |= {key: node.cleared() for key, node in entries.items()}
    return gathered


def _glossaries(files: Iterable[Node], own_folders: Collection[Path]) -> tuple[Glossary, Glossary]:
    own: dict[str, list[Ruby]] = {}
    bundled: dict[str, list[Ruby]] = {}
    for word, node in _gathered(files).items():
        with located(node.place):
            (own if node.folder in own_folders else bundled)[word] = align(word, read_as(str, node))
    return Glossary(own), Glossary(bundled)


def stamp_of(words: str) -> str:
    return sha256("".join(words.split()).encode()).hexdigest()[:8]


def _assume(*conditions: object) -> str:
    if not all(conditions):
        raise BadInput(problem("written_for_other_rules"))
    return ""


def _number(value: float) -> str:
    return f"{value:,}".replace("-", "−")


def _set_facts(own: OwnSet) -> dict[str, object]:
    design = own.design
    return {
        "id": design.id,
        "name": set_name(own),
        "count": own.count,
        "kinds": len(own.pieces),
        "shape": design.shape,
    }
