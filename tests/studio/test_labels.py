"""The studio's labels, against the types and the bundled files that they are for."""

import re
import tomllib
from functools import cache
from pathlib import Path

import pytest
from msgspec import inspect as types

import printkit.studio
from printkit.compose.sections import _FIXED, _USUAL
from printkit.games import find_family
from printkit.games.race.settings import SquareSettings
from printkit.issue.nodes import Node
from printkit.issue.schema import bare
from printkit.pages.board_size import board_size
from printkit.problems import Place
from printkit.rules.layouts import COLUMNS
from printkit.rules.no_model import NoModel
from printkit.rules.own_pieces import read_colour, read_size
from printkit.rules.vocabulary import EFFECTS
from printkit.studio.drawings import _SHELVES
from printkit.studio.forms import _NO_FORM, _WIDGETS, Form
from printkit.studio.labels import labels_for
from printkit.studio.slots import Slot, top_slot

STUDIO = Path(printkit.studio.__file__).parent
TEMPLATES = Path(__file__).parents[2] / "templates"
FILES = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in (STUDIO / "labels").glob("*.toml")}
FAMILIES = sorted({path.name for path in (TEMPLATES / "families").iterdir()} - {"tabletop"})
JAPANESE = re.compile("[\u3040-\u9fff]")
NOT_SETTINGS = re.compile(
    r"column\.|"
    r"(arises|art|event|fact|figure|file|layout|part|players|section|theme|topic|trait|trumps|word)="
)
OF_THE_FILE = re.compile(r"[a-z]_[a-z]|[{}\[\]]|\b(true|false|id)\b", re.ASCII)


def game_type(family):
    return find_family(family) or NoModel


@cache
def slots_of(family):
    """Every place that a form can show, in each shape that its setting can take."""
    labels, found = labels_for(family, "en"), []
    waiting = [top_slot(Node({}, Place("")), game_type(family).rules_type)]
    for slot in waiting:
        for kind in slot.members if labels.names(slot.pattern) != "table" else ():
            if isinstance(kind, types.StructType):
                inner = {each.encode_name: each.type for each in kind.fields}
            else:
                held = getattr(kind, "value_type", None) or getattr(kind, "item_type", None)
                inner = {"*": held} if held else {}
            slots = (Slot(each, (), (*slot.pattern, name), None) for name, each in inner.items())
            waiting += (each for each in slots if each.pattern[0] not in _NO_FORM)
        found += [slot] * bool(slot.pattern)
    return found


def settings_of(family):
    return [slot for slot in slots_of(family) if slot.pattern[-1] != "*"]


def choices_of(family):
    for slot in slots_of(family):
        pattern = slot.pattern[:-1] if slot.pattern[-1] == "*" else slot.pattern
        for kind in slot.members:
            yield from (
                (pattern, each) for each in getattr(bare(getattr(kind, "key_type", kind)), "values", ())
            )
    if family not in ("card_track", "no_model"):
        own = (name.removeprefix("then_") for name in dir(game_type(family)) if name.startswith("then_"))
        yield from ((("rules", "special", "*", "then"), each) for each in (*EFFECTS, *own))


def key_of(family, pattern, end=""):
    return labels_for(family, "en")._longest(pattern, end)


def help_of(family, slot, lang):
    form = Form.__new__(Form)
    form.labels = labels_for(family, lang)
    return form._help(slot)


def named(kind):
    entries = labels_for("no_model", "en").entries
    return {key.removeprefix(f"{kind}=") for key in entries if key.startswith(f"{kind}=")}


def test_every_entry_has_both_languages_and_names_a_menu_that_there_is():
    cases = re.findall(r"case (.+):", (STUDIO / "menus.py").read_text("utf-8"))
    known = {*re.findall(r"\w+", " ".join(cases)), *_WIDGETS, "listed"}
    for entries in FILES.values():
        for key, (ja, en, *holds) in ((key, each) for key, each in entries.items() if key[-1] != "!"):
            is_known = holds[0] in _SHELVES if key.startswith("art=") else set(holds) <= known
            assert ja and en and is_known, key
            assert "=" in key or (not JAPANESE.search(en) and (JAPANESE.search(ja) or ja == "URL")), key


@pytest.mark.parametrize("family", FAMILIES)
def test_every_setting_and_choice_has_a_label(family):
    entries = labels_for(family, "en").entries
    keys = {slot.pattern: key_of(family, slot.pattern) for slot in settings_of(family)}
    assert [pattern for pattern, key in keys.items() if not key] == []
    # A key of issue.yaml's own, such as `seed`, also fits a setting of that name further in.
    assert [pattern for pattern, key in keys.items() if pattern[1:] and (key,) in keys] == []
    assert [
        (pattern, value)
        for pattern, value in choices_of(family)
        if not key_of(family, pattern, f"={value}") and f"={value}" not in entries
    ] == []


@pytest.mark.parametrize("family", FAMILIES)
def test_every_setting_has_its_own_help_which_does_not_speak_of_the_file(family):
    faults = []
    for slot in settings_of(family):
        ja, en = (help_of(family, slot, lang) for lang in ("ja", "en"))
        key = key_of(family, slot.pattern, "?").removesuffix("?")
        is_anothers = key and len(key) < len(key_of(family, slot.pattern))
        if is_anothers or not (en and JAPANESE.search(ja)) or OF_THE_FILE.search(f"{ja} {en}"):
            faults.append((".".join(slot.pattern), ja, en))
    assert faults == []


def test_no_key_is_unused():
    used = {name: {"=true", "=false"} for name in FILES}
    for family in FAMILIES:
        labels = labels_for(family, "en")
        keys = {key_of(family, slot.pattern, end) for slot in slots_of(family) for end in ("", "?")}
        keys |= {".".join(slot.pattern) + "!" for slot in slots_of(family)}
        keys |= {key_of(family, pattern, f"={value}") or f"={value}" for pattern, value in choices_of(family)}
        lists = [key for key in keys if key and labels.entries.get(key, [])[2:] == ["listed"]]
        keys |= {key for key in labels.entries if key.partition("=")[0] in lists}
        for name in ("issue", "rules", family):
            used[name] |= keys
    unused = [(name, key) for name, entries in FILES.items() for key in entries.keys() - used[name]]
    assert [each for each in unused if not NOT_SETTINGS.match(each[1])] == []


def test_what_is_bundled_has_labels_and_no_label_is_for_anything_else():
    def stems(pattern):
        return {path.stem for path in TEMPLATES.glob(pattern)}

    drawings = {
        name for name in stems("**/art/*.svg") if not name.startswith(("cover_", "pattern_", "court_"))
    }
    words = (path.read_text("utf-8") for path in TEMPLATES.glob("issues/*/ja/words.yaml"))
    assert named("art") == drawings
    assert named("theme") == stems("themes/*.yaml")
    assert named("layout") == stems("layouts/*.yaml")
    assert named("word") == set(re.findall(r"^(?!art_|picture_)(\w+):", "\n".join(words), re.MULTILINE))
    assert named("section") == {*_USUAL, *_FIXED}


@pytest.mark.parametrize("family", FAMILIES)
def test_events_figures_topics_and_facts_are_named_as_the_family_names_them(family):
    source = "".join(path.read_text("utf-8") for path in (STUDIO.parent / "games" / family).glob("*.py"))
    names = (
        re.fullmatch(r"(?:arises|event|figure|topic|fact)=(?:rulings\.)?(.+)", key) for key in FILES[family]
    )
    assert [name[0] for name in names if name and f'"{name[1]}"' not in source] == []


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_every_column_has_help_and_its_samples_can_be_read(lang):
    labels = labels_for("race", lang)
    for key in (*COLUMNS, *SquareSettings.__struct_fields__):
        assert labels.found(f"column.{key}") and labels.found(f"column.{key}?"), key
    events, colours = (labels.listed(("column", key)).values() for key in ("event", "colour"))
    assert events and [each for each in events if list(SquareSettings(event=each).faults())] == []
    assert len(set(map(read_colour, colours))) == len(colours) > 0


def test_listed_colours_and_sizes_can_be_read():
    labels = labels_for("race", "en")
    for pattern, read in (("*.colour", read_colour), ("decks.*.size", read_size), ("board.size", board_size)):
        values = labels.listed(pattern.split("."))
        assert len(set(map(read, values))) == len(values) > 0
