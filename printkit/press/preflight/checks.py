"""What each profile asks of a file and of its pages."""

from collections.abc import Iterable, Iterator
from math import ceil, floor

import pikepdf

from printkit.press.limits import SMALLEST_TYPE, THINNEST_LINE
from printkit.press.papers import MM, PAPERS, Paper
from printkit.press.preflight.survey import IDENTITY, Box, Survey, bounds, floats
from printkit.press.profiles import Profile
from printkit.problems import Problem, problem

Fault = tuple[str, Problem]
"""The check's name, and what it found."""

_BOOKLET_PAPERS = ("a3", "a4", "b4", "b5", "letter")
"""Netprint's, and the paper that a half-letter book is imposed on."""
_SMALL_BOOKS = ("a5", "b5", "half-letter")
_SLACK = 0.05 * MM


def file_faults(pdf: pikepdf.Pdf, size: int, profile: Profile, folded: bool | None) -> Iterator[Fault]:
    if size > profile.max_megabytes * 10**6:
        megabytes = ceil(size / 10**5) / 10
        yield "file_size", problem("pdf_too_large", megabytes=megabytes, limit=profile.max_megabytes)
    if profile.imposed and not "1.3" <= pdf.pdf_version <= "1.7":
        yield "version", problem("pdf_version", version=pdf.pdf_version)
    if profile.colour == "cmyk" and (missing := ", ".join(_missing_keys(pdf))):
        yield "pdfx", problem("pdfx_keys", keys=missing)
    sizes = [_size(page) for page in pdf.pages]
    upright = all(each.width < each.height for each in sizes)
    if folded is None:
        folded = len(sizes) > 4 and upright and all(_is_one_of(each, _SMALL_BOOKS) for each in sizes)
    if not folded:
        return
    if odd := next((n for n, each in enumerate(sizes, 1) if not _same(each, sizes[0])), None):
        yield "page_size", problem("pdf_mixed_sizes", page=odd)
    in_pairs = not upright and (profile.imposed or profile.cover_spread)
    if profile.imposed and upright:
        yield "page_count", problem("pdf_not_imposed")
    elif (count := len(sizes) * (2 if in_pairs else 1)) % 4:
        yield "page_count", problem("pdf_page_count", count=count, more=-count % 4)


def page_faults(page: pikepdf.Page, number: int, survey: Survey, profile: Profile) -> Iterator[Fault]:
    if fonts := survey.named("font"):
        yield "fonts", problem("pdf_font", page=number, fonts=fonts)
    if profile.colour == "cmyk":
        yield from _press_faults(page, number, survey, profile)
    elif not _is_one_of(size := _size(page), _BOOKLET_PAPERS if profile.imposed else PAPERS):
        code = "pdf_netprint_paper" if profile.imposed else "pdf_paper"
        width, height = (round(side / MM) for side in size)
        yield "page_size", problem(code, page=number, width=width, height=height)
    if profile.colour == "cmyk" or profile.bleed:
        yield from _box_faults(page, number, profile)
    if survey.dpi < profile.min_dpi - 0.5:
        yield "resolution", problem("pdf_coarse", page=number, dpi=round(survey.dpi), limit=profile.min_dpi)
    trim = _box(page.trimbox)
    # Text wholly outside the trim is a slug, or a note beside the marks.
    gaps = [_gap(box, trim) for box in survey.text if _meets(box, trim)]
    if gaps and min(gaps) < profile.safe * MM - _SLACK:
        mm = max(0, floor(min(gaps) / MM * 10) / 10)
        yield "safe_area", problem("pdf_unsafe_text", page=number, mm=mm, limit=f"{profile.safe:g}")


def _press_faults(page: pikepdf.Page, number: int, survey: Survey, profile: Profile) -> Iterator[Fault]:
    if spaces := survey.named("space"):
        yield "colour", problem("pdf_colour", page=number, spaces=spaces)
    if survey.ink > profile.ink_limit + 0.5:
        yield "ink", problem("pdf_ink", page=number, ink=round(survey.ink), limit=profile.ink_limit)
    trim = _box(page.trimbox)
    if any(_meets(each, trim) for each in survey.registration):
        yield "ink", problem("pdf_registration", page=number)
    if survey.named("white_overprint"):
        yield "overprint", problem("pdf_white_overprint", page=number)
    if pixels := survey.named("unmeasured"):
        yield "ink", problem("pdf_ink_unknown", page=number, pixels=pixels)
    if recipes := survey.named("rich_black"):
        yield "black_text", problem("pdf_rich_black", page=number, inks=recipes)
    if kinds := survey.named("transparency"):
        yield "transparency", problem("pdf_transparency", page=number, kinds=kinds)
    if survey.line < THINNEST_LINE - 0.001:
        width = floor(survey.line * 100 + 0.01) / 100
        yield "thin_lines", problem("pdf_thin_line", page=number, width=width, limit=THINNEST_LINE)
    if survey.type_size < SMALLEST_TYPE - 0.01:
        size = floor(survey.type_size * 10 + 0.01) / 10
        yield "small_type", problem("pdf_small_type", page=number, size=size, limit=SMALLEST_TYPE)
    notes = [each for each in page.obj.get("/Annots", ()) if each is not None and "/Rect" in each]
    if any(_meets(_box(note.Rect), _box(page.bleedbox)) for note in notes):
        yield "pdfx", problem("pdfx_annotation", page=number)


def _box_faults(page: pikepdf.Page, number: int, profile: Profile) -> Iterator[Fault]:
    if missing := ", ".join(name for name in ("TrimBox", "BleedBox") if f"/{name}" not in page.obj):
        yield "boxes", problem("pdf_no_box", page=number, boxes=missing)
        return
    bleed = min(_gap(_box(page.trimbox), _box(outer)) for outer in (page.bleedbox, page.mediabox))
    if bleed < profile.bleed * MM - _SLACK:
        yield "boxes", problem("pdf_bleed", page=number, mm=round(bleed / MM, 1), limit=f"{profile.bleed:g}")


def _missing_keys(pdf: pikepdf.Pdf) -> Iterator[str]:
    info = pdf.trailer.get("/Info", pikepdf.Dictionary())
    yield from (
        key for key in ("GTS_PDFXVersion", "Title", "CreationDate", "ModDate") if not info.get(f"/{key}")
    )
    if info.get("/Trapped") not in ("/True", "/False"):
        yield "Trapped"
    if "/ID" not in pdf.trailer:
        yield "ID"
    intents = pdf.Root.get("/OutputIntents", ())
    if not any(each.get("/S") == "/GTS_PDFX" and "/OutputConditionIdentifier" in each for each in intents):
        yield "OutputIntent"


def _box(corners: pikepdf.Object) -> Box:
    return bounds(floats(corners.as_list()), IDENTITY)


def _size(page: pikepdf.Page) -> Paper:
    left, bottom, right, top = _box(page.trimbox)
    width, height = right - left, top - bottom
    return Paper(height, width) if int(page.obj.get("/Rotate", 0)) % 180 else Paper(width, height)


def _same(one: Paper, other: Paper) -> bool:
    return abs(one.width - other.width) < MM and abs(one.height - other.height) < MM


def _is_one_of(size: Paper, names: Iterable[str]) -> bool:
    return any(_same(size.portrait, PAPERS[name]) for name in names)


def _gap(inner: Box, outer: Box) -> float:
    return min(inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3])


def _meets(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
