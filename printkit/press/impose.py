"""Pages side by side: sheets for saddle stitching, and covers as spreads."""

from io import BytesIO
from math import ceil, dist

import pikepdf
from pikepdf import Dictionary, Name

from printkit.press import tombo
from printkit.press.papers import MM, PAPERS, Paper
from printkit.press.pdfx import saved
from printkit.press.profiles import Profile
from printkit.problems import BadInput, problem

_LAP = 0.2
"""A hair of overlap between strips, or viewers show the seams."""

Placed = tuple[pikepdf.Page, float, float, tombo.PdfBox]
"""A page, where the lower left corner of its trim goes, and the part of the sheet that it may cover."""


def impose(pdf: bytes, profile: Profile, note: str) -> bytes:
    """Two pages to a side, to be folded and stapled on the left. `note` goes in the file's Subject."""
    with pikepdf.open(BytesIO(pdf)) as book:
        pages = list(book.pages)
        page = _trim(pages[0])
        sheet = _sheet_for(page)
        order = _padded(pages)
        middle, y = sheet.width / 2, (sheet.height - page.height) / 2
        for side in range(len(order) // 2):
            is_back = side % 2 == 1
            pair = (order[side], order[-1 - side]) if is_back else (order[-1 - side], order[side])
            placed = [
                (each, x, y, (x, y, x + page.width, y + page.height))
                for each, x in zip(pair, (middle - page.width, middle), strict=True)
                if each is not None
            ]
            turn = f"-1 0 0 -1 {sheet.width:.4f} {sheet.height:.4f} cm"
            _add_sheet(book, sheet, placed, turn if is_back and profile.flip == "long" else "")
        _drop(book, len(pages))
        book.docinfo.Subject = note
        book.Root.ViewerPreferences = Dictionary(
            Duplex=Name.DuplexFlipLongEdge if profile.flip == "long" else Name.DuplexFlipShortEdge,
            PrintScaling=Name("/None"),
            PickTrayByPDFSize=True,
        )
        return saved(book, "1.7")


def cover_spread(pdf: bytes, profile: Profile) -> tuple[bytes, bytes]:
    """The inner pages; and the covers as two spreads, 表4 with 表1 and then 表2 with 表3."""
    with pikepdf.open(BytesIO(pdf)) as inner, pikepdf.open(BytesIO(pdf)) as covers:
        pages = list(covers.pages)
        if len(pages) <= 4:
            raise BadInput(problem("too_few_for_cover", count=len(pages)))
        _add_spread(covers, pages[-1], pages[0], profile)
        _add_spread(covers, pages[1], pages[-2], profile)
        _drop(covers, len(pages))
        del inner.pages[-2:]
        _drop(inner, 2)
        return saved(inner), saved(covers)


def _padded(pages: list[pikepdf.Page]) -> list[pikepdf.Page | None]:
    blanks = [None] * (-len(pages) % 4)
    return [*pages[:-1], *blanks, pages[-1]] if len(pages) > 1 else [*pages, *blanks]


def _trim(page: pikepdf.Page) -> Paper:
    trim = pikepdf.Rectangle(page.trimbox)
    return Paper(trim.width, trim.height)


def _sheet_for(page: Paper) -> Paper:
    """A4 is a millimetre wider than two pages of A5, so look for the paper and do not just double."""
    pair = Paper(2 * page.width, page.height)
    return next((each.landscape for each in PAPERS.values() if dist(each.landscape, pair) < 2 * MM), pair)


def _add_spread(pdf: pikepdf.Pdf, left: pikepdf.Page, right: pikepdf.Page, profile: Profile) -> None:
    page, spine = _trim(left), profile.spine * MM
    spread = Paper(2 * page.width + spine, page.height)
    media, bleed, trim = tombo.boxes(spread, profile)
    x, y = trim[:2]
    left_fold, right_fold, bottom, top = x + page.width, x + page.width + spine, bleed[1], bleed[3]
    placed: list[Placed] = [
        (left, x, y, (bleed[0], bottom, left_fold, top)),
        (right, right_fold, y, (right_fold, bottom, bleed[2], top)),
    ]
    # Each cover's bleed is repeated as far as the spine's middle, short of the page's own marks.
    strips = ceil(spine / 2 / (profile.bleed * MM - 0.5)) if profile.bleed else 0
    for n in range(strips):
        near, far = n * spine / 2 / strips, (n + 1) * spine / 2 / strips
        placed.append((left, x + near, y, (left_fold + near - _LAP, bottom, left_fold + far, top)))
        placed.append(
            (right, right_fold - near, y, (right_fold - far, bottom, right_fold - near + _LAP, top))
        )
    sheet = _add_sheet(pdf, Paper(*media[2:]), placed)
    sheet.obj.BleedBox, sheet.obj.TrimBox = list(bleed), list(trim)
    if profile.marks:
        ink = "0 G"
        if "/ColorSpace" in left.resources:
            sheet.resources.ColorSpace = left.resources.ColorSpace
            ink = "/All CS 1 SCN"
        folds = (page.width, page.width + spine) if spine else ()
        sheet.contents_add(f"{ink} {tombo.marks(spread, profile, folds)}".encode())


def _add_sheet(pdf: pikepdf.Pdf, size: Paper, placed: list[Placed], turn: str = "") -> pikepdf.Page:
    forms, operators = Dictionary(), ["q", turn]
    for n, (page, x, y, (left, bottom, right, top)) in enumerate(placed):
        page.contents_coalesce()
        # Not as_form_xobject(), which clips to the TrimBox and so loses the bleed.
        forms[f"/P{n}"] = pdf.make_stream(
            page.obj.Contents.read_bytes() if "/Contents" in page.obj else b"",
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=page.mediabox,
            Resources=page.resources,
        )
        trim = pikepdf.Rectangle(page.trimbox)
        operators.append(f"q {left:.4f} {bottom:.4f} {right - left:.4f} {top - bottom:.4f} re W n")
        operators.append(f"1 0 0 1 {x - trim.llx:.4f} {y - trim.lly:.4f} cm /P{n} Do Q")
    sheet = pdf.add_blank_page(page_size=size)
    sheet.obj.Resources = Dictionary(XObject=forms)
    sheet.obj.Contents = pdf.make_stream(" ".join([*operators, "Q\n"]).encode())
    return sheet


def _drop(pdf: pikepdf.Pdf, count: int) -> None:
    """The first pages go, and with them the bookmarks, which would keep them in the file."""
    del pdf.pages[:count]
    for key in ("/Outlines", "/PageMode"):
        if key in pdf.Root:
            del pdf.Root[key]
