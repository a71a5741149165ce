"""Problems in the studio's own words: settings by their labels, and remedies that need no file or command."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from printkit.issue.chain import ISSUE_FILE
from printkit.preview.display import worded
from printkit.problems import Problem, message
from printkit.studio.labels import Labels
from printkit.studio.placed_turns import title_of_turn

_REWORDED = (
    *(
        "colophon_field",
        "colophon_contact",
        "left_from_other_month",
        "head_starts_stale",
        "head_starts_useless",
    ),
    *("false_number", "no_reading", "more_unread", "no_example", "no_condition", "impossible_value"),
    *("impossible_conditions", "piece_lacking", "piece_not_listed", "past_the_table", "missing_file"),
    *(
        "preview_crashed",
        "leaflet_too_long",
        "column_not_printed",
        "reworded_before",
        "unknown_art",
        "unknown_piece",
        "not_mentioned",
    ),
)
_NEED_NOTHING = ("examples_replaced",)
_ABOUT_THE_TEXT = ("unknown_key", "duplicate_key", "bad_yaml")
"""They are mended in the file itself, where a key is a key."""
_SETTING = re.compile(r" ?`([a-z_.]+)(?:: ([a-z_0-9]+))?` ?")


def findings(problems: Iterable[Problem], labels: Labels) -> list[dict[str, Any]]:
    distinct = {each.text(): each for each in problems if each.code not in _NEED_NOTHING}.values()
    return [
        _reworded(each, found, labels)
        for each, found in zip(distinct, worded(distinct, labels.lang), strict=False)
    ]


def _reworded(problem: Problem, found: dict[str, Any], labels: Labels) -> dict[str, Any]:
    def by_label(named: re.Match[str]) -> str:
        pattern = named[1].split(".")
        if not labels.has(pattern):
            return named[0]
        words = labels.setting(pattern) + (f": {labels.choice(pattern, named[2])}" if named[2] else "")
        return f"「{words}」" if labels.lang == "ja" else named[0].replace(named[0].strip(), f"“{words}”")

    found = found | {"cause_as_typed": found["cause"]}
    if (code := problem.wording or problem.code) in _REWORDED:
        found["hint"] = message(f"studio_{code}", labels.lang, **problem.facts)
    if code == "reworded_before":
        found["stamps"] = {"was": problem.facts["stamp"], "now": problem.facts["now"]}
    if code == "starter_left_in" and (section := labels.found(f"section={Path(found['file'] or '').stem}")):
        found["cause"] = message("studio_starter_left", labels.lang, name=section)
    if code == "example_outgrown" and (title := title_of_turn(Path(found["file"]), labels.lang)):
        found["cause"] = message("studio_turn_outgrown", labels.lang, name=title)
        found["hint"] = message("studio_turn_outgrown_hint", labels.lang)
    if code == "left_from_other_month":
        found["cause"] = found["cause"].replace(
            f": {problem.facts['name']}", f": {labels.choice(('kept',), problem.facts['name'])}"
        )
    if (found["file"] or "").endswith(ISSUE_FILE) and problem.code not in _ABOUT_THE_TEXT:
        found |= {key: _SETTING.sub(by_label, found[key]) for key in ("cause", "hint")}
    return found
