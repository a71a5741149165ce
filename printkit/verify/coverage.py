"""Each rule, exception and ruling is explained in the book, and proved by an example."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import structs

from printkit.compose.composer import Composer
from printkit.document import blocks as b
from printkit.document.documents import Rulebook
from printkit.document.walking import walk
from printkit.issue.contents import BookSettings
from printkit.issue.load import Issue
from printkit.issue.text import shown
from printkit.play.examples import Example, Examples, topics_of
from printkit.play.necessity import proves
from printkit.play.record import replay
from printkit.problems import Place, PrintkitError, Problem, problem


@dataclass(frozen=True)
class Evidence:
    """`file` is empty for an example that a search found, and `page` None for one that is not printed."""

    example: str
    file: str
    page: int | None


@dataclass(frozen=True)
class Coverage:
    topic: str
    page: int | None
    proofs: list[Evidence]


def coverage(
    composer: Composer, book: Rulebook, pages: Mapping[str, int]
) -> tuple[list[Coverage], list[Problem], list[Problem]]:
    """The table, its faults, and its warnings."""
    issue, files = composer.issue, composer.examples.files
    examples = [*composer.printed.values(), *_unprinted(composer)]
    questions = {
        block.anchor for block in walk(book.body) if isinstance(block, b.Panel) and block.kind == "question"
    }
    rows = []
    faults: list[Problem] = []
    warnings: list[Problem] = []

    def about(topic: str, code: str, place: Place | None) -> Problem:
        return problem(code, place, name=topic, rule=composer.wording.topic_name(topic))

    for topic in topics_of(issue.game)[len(issue.game.topics) :]:
        proofs = [_proof(example, pages) for example in examples if proves(example.record, topic)]
        proofs.sort(key=lambda proof: (proof.example != topic, proof.page is None))
        rows.append(Coverage(topic, pages.get(topic), proofs))
        is_ruling, place = topic.startswith("rulings."), issue.place_of_topic(topic)
        if topic not in (questions if is_ruling else pages):
            # An author may leave out a whole section, knowing what it says.
            is_meant = not composer.wording.has("questions" if is_ruling else "specials")
            is_meant = is_meant and issue.details.book != BookSettings()
            (warnings if is_meant else faults).append(
                about(topic, "not_answered" if is_ruling else "not_explained", place)
            )
        named = next((each for each in examples if each.name == topic and each.play), None)
        if named and not proves(named.record, topic) and composer.examples.is_current(named):
            faults.append(about(topic, "example_proves_nothing", Place(shown(files[topic]))))
        elif (
            issue.game.finds_proofs
            and not proofs
            and (found := composer.examples.of_turns(topic, optional=True))
        ):
            proofs.append(_proof(found, pages))
        elif issue.game.finds_proofs and (is_ruling or "." in topic):
            continue  # The settings decide which matter, and a rare one may be in no seeded game.
        elif is_ruling and not any(proof.file or topic in issue.details.found_examples for proof in proofs):
            # An inherited play file that other rules have outdated is not this author's fault.
            if topic not in files:
                faults.append(about(topic, "no_play_file", place))
            elif not proofs:
                warnings.append(about(topic, "no_play_file", place))
        elif not proofs and "." not in topic and not composer.examples.of_turns(topic, optional=True):
            faults.append(about(topic, "changes_nothing", place))
        elif not proofs:
            is_meant = issue.details.book != BookSettings() and not composer.wording.has("specials")
            (warnings if is_meant else faults).append(about(topic, "not_shown", place))
    idle = {each.facts["name"] for each in faults if each.code == "changes_nothing"}
    rows = [replace(row, proofs=[]) if row.topic.split(".")[0] in idle else row for row in rows]
    return rows, faults, warnings


def with_rulings_found(issue: Issue) -> Issue:
    if issue.game.finds_proofs:
        return issue
    files = Examples(issue, ()).files
    unproved = (topic for name in issue.game.rulings() if (topic := f"rulings.{name}") not in files)
    found = tuple(dict.fromkeys((*issue.details.found_examples, *unproved)))
    return replace(issue, details=structs.replace(issue.details, found_examples=found))


def _unprinted(composer: Composer) -> list[Example]:
    found = []
    for name, path in composer.examples.files.items():
        if name not in composer.printed:
            with suppress(PrintkitError):  # Illegal under these rules, so it proves nothing here.
                play = composer.examples.load(path)
                found.append(Example(name, replay(play, composer.issue.game), play))
    asked = (
        composer.examples.of_turns(name)
        for name in composer.issue.details.found_examples
        if name not in composer.printed
    )
    return found + [example for example in asked if example]


def _proof(example: Example, pages: Mapping[str, int]) -> Evidence:
    file = example.play.source.place.file if example.play else ""
    return Evidence(example.name, file, pages.get(f"example:{example.name}"))
