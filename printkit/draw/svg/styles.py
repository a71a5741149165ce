"""CSS in a drawing: the cascade is cssselect2's, and colours are tinycss2's."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from printkit.draw.svg.drawing import THEME_INK

_HEX = re.compile("#[0-9a-fA-F]{6}")


def styled(root: Element) -> dict[Element, dict[str, str]]:
    """For each element that CSS says anything of, its attributes with those properties over them."""
    if not any(each.tag == "style" or "style" in each.attrib for each in root.iter()):
        return {}
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        for rule in tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True, skip_whitespace=True):
            with suppress(cssselect2.SelectorError):
                for selector in (
                    cssselect2.compile_selector_list(rule.prelude) if rule.type == "qualified-rule" else ()
                ):
                    matcher.add_selector(selector, tuple(_declarations(rule.content)))
    found = {}
    for each in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = each.etree_element
        declared = [one for *_, declarations in matcher.match(each) for one in declarations]
        declared += _inline(element.get("style", ""))
        found[element] = element.attrib | {
            name: value for name, value, _ in sorted(declared, key=lambda one: one[2])
        }
    return found


@lru_cache(maxsize=1024)
def _inline(style: str) -> tuple[tuple[str, str, bool], ...]:
    return tuple(_declarations(style))


def _declarations(source: Any) -> Iterator[tuple[str, str, bool]]:
    import tinycss2

    for each in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration":
            yield each.lower_name, tinycss2.serialize(each.value).strip(), each.important


@lru_cache(maxsize=1024)
def flat_ink(paint: str) -> str:
    """Nothing for no paint. One that is no flat, opaque colour raises ValueError."""
    if _HEX.fullmatch(paint) or paint == "none":
        return paint.replace("none", "")
    if named := THEME_INK.fullmatch(paint):
        return named[1]
    from tinycss2.color3 import parse_color

    colour = parse_color(paint)
    if not isinstance(colour, tuple) or 0 < colour[3] < 1:
        raise ValueError(paint)
    return "#" + bytes(round(255 * min(1, max(0, level))) for level in colour[:3]).hex() if colour[3] else ""
