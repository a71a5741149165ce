"""A profile, adjusted to the figures that an issue gives for its print shop."""

from msgspec.structs import replace

from printkit.issue.load import Issue
from printkit.issue.schema import read_as
from printkit.press.profiles import PROFILES, Profile
from printkit.problems import BadInput, problem, unknown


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
    if given.icc:
        path = issue.folders.find(given.icc)
        if path is None:
            raise BadInput(problem("missing_file", node.place_of(("icc",)), name=given.icc))
        changes["icc"] = str(path)
    return replace(PROFILES[name], **changes)
