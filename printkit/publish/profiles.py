"""A profile, adjusted to the figures that an issue gives for its print shop."""

from dataclasses import replace

from msgspec import structs

from printkit.issue.load import Issue
from printkit.issue.schema import read_as
from printkit.press.conditions import JAPANESE, REGISTERED, registered_name
from printkit.press.profiles import PROFILES, Profile
from printkit.problems import BadInput, Place, problem, unknown


def profile_of(issue: Issue, name: str) -> Profile:
    adjusted = issue.details.profiles
    for each in (*adjusted, name):
        if each not in PROFILES:
            raise BadInput(
                unknown("unknown_value", each, PROFILES, adjusted[each].place if each in adjusted else None)
            )
    if name not in adjusted:
        return PROFILES[name]
    node = adjusted[name]
    given = read_as(Profile, node)
    changes = {key: getattr(given, key) for key in Profile.__struct_fields__ if node.get(key)}
    registered = registered_name(given.condition)
    if registered:
        changes["condition"] = registered
    elif given.condition and not given.icc:
        fault = unknown("unknown_condition", given.condition, REGISTERED, node.place_of(("condition",)))
        raise BadInput(replace(fault, facts=fault.facts | {"known": ", ".join(JAPANESE)}))
    if given.icc:
        changes["icc"] = _icc(issue, given.icc, node.place_of(("icc",)), must_embed=not registered)
    return structs.replace(PROFILES[name], **changes)


def _icc(issue: Issue, name: str, place: Place, must_embed: bool) -> str:
    from printkit.press.icc import load_icc

    path = issue.folders.find(name)
    if path is None:
        raise BadInput(problem("missing_file", place, name=name))
    if must_embed and not (icc := load_icc(str(path))).fits_pdfx:
        raise BadInput(problem("icc_too_new", place, version=icc.version))
    return str(path)
