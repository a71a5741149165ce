"""The words in a drawing. They are set in the bundled fonts, since no other is the same on every computer."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from printkit.problems import BadInput, Place, Problem, code_points, problem
from printkit.typeset.fonts import Typefaces

_GENERIC = re.compile(r"(?i)|sans(-serif)?|inherit|BIZ UDPGothic|Rounded Mplus 1c|Noto Sans JP")
_FAMILY = re.compile(r"""font-family\s*[:=]\s*["']*([^;,"'}]+)""")


def check_words(root: Element, place: Callable[[str], Place]) -> Iterator[Problem]:
    fonts, has_words = Typefaces(), False
    alternatives = {child for switch in root.iter("switch") for child in switch}
    for element in root.iter():
        if element.tag not in ("text", "flowRoot", "foreignObject") or (
            element in alternatives and element.tag != "text"
        ):
            continue
        if not (words := " ".join("".join(element.itertext()).split())):
            continue
        if element.tag != "text":
            yield problem("drawing_loses_words", place(f"<{element.tag}"), text=words[:20])
            continue
        has_words = True
        if lacking := next((sign for sign in fonts.signs(words) if not fonts.pick(sign, False)), None):
            code = code_points(lacking)
            raise BadInput(problem("no_glyph_in_drawing", place(lacking), character=lacking, code_point=code))
    styles = [text for each in root.iter() for text in (each.get("style"), each.tag == "style" and each.text)]
    families = [each.get("font-family", "").split(",")[0].strip("\"' ") for each in root.iter()]
    families += (name.strip() for style in styles if style for name in _FAMILY.findall(style))
    if has_words and (other := next((name for name in families if not _GENERIC.fullmatch(name)), None)):
        yield problem("drawing_font", place(other), name=other)
