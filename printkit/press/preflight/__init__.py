"""Inspecting a finished PDF, ours or anyone's, against a profile."""

import warnings
from dataclasses import dataclass
from io import BytesIO

import pikepdf

from printkit.press.preflight.checks import Fault, file_faults, page_faults
from printkit.press.preflight.walk import Surveyor
from printkit.press.profiles import Profile
from printkit.problems import BadInput, Place, Problem, problem

# What pikepdf raises, and what comes of a dictionary or an operand of the wrong kind.
_MALFORMED = (
    pikepdf.PdfError,
    ArithmeticError,
    AttributeError,
    LookupError,
    RuntimeError,
    TypeError,
    ValueError,
)


@dataclass(frozen=True)
class Finding:
    """`page` counts from 1, and is None for a fault of the whole file."""

    page: int | None
    check: str
    problem: Problem


def preflight(data: bytes, profile: Profile, file: str, folded: bool | None = None) -> list[Finding]:
    """Each fault once for each page that has it, at its worst.

    `folded` says whether the file is a book. By default it is taken for one if it has more than four
    pages, all upright and of A5, B5 or half-letter. A4 pages are as likely to be loose sheets.
    """
    place = Place(file)
    try:
        with warnings.catch_warnings(), pikepdf.open(BytesIO(data), attempt_recovery=False) as pdf:
            warnings.simplefilter("error", UserWarning)  # How pikepdf says that a page's content breaks off.
            if pdf.is_encrypted:
                raise BadInput(problem("pdf_encrypted", place))
            if not pdf.pages:
                raise BadInput(problem("pdf_broken", place))
            faults: list[tuple[int | None, Fault]] = [
                (None, fault) for fault in file_faults(pdf, len(data), profile, folded)
            ]
            surveyor = Surveyor(measure_ink=profile.colour == "cmyk")
            for number, page in enumerate(pdf.pages, 1):
                faults += [
                    (number, fault) for fault in page_faults(page, number, surveyor.page(page), profile)
                ]
    except pikepdf.PasswordError:
        raise BadInput(problem("pdf_encrypted", place)) from None
    except (*_MALFORMED, UserWarning) as error:
        raise BadInput(problem("pdf_broken", place)) from error
    return [Finding(page, check, each.at(place)) for page, (check, each) in faults]
