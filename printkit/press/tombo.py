"""The room round a trimmed page, and the Japanese crop marks (トンボ) that stand in it."""

from printkit.press.papers import MM, Paper
from printkit.press.profiles import Profile

PdfBox = tuple[float, float, float, float]
"""Left, bottom, right, top."""

_ARM = 9 * MM
_WEIGHT = 0.3


def margin(profile: Profile) -> float:
    """From the trim to the edge of the file's page."""
    return _gap(profile) + _ARM + MM if profile.marks else profile.bleed * MM


def boxes(trim: Paper, profile: Profile) -> tuple[PdfBox, PdfBox, PdfBox]:
    """The MediaBox, BleedBox and TrimBox."""
    edge = margin(profile)

    def grown(by: float) -> PdfBox:
        return (edge - by, edge - by, edge + trim.width + by, edge + trim.height + by)

    return grown(edge), grown(profile.bleed * MM), grown(0)


def marks(trim: Paper, profile: Profile, folds: tuple[float, ...] = ()) -> str:
    """Double corner marks for trim and bleed, a cross at each side's middle, and a tick for each fold."""
    gap, (_, _, (left, bottom, right, top)) = _gap(profile), boxes(trim, profile)
    far, cross = gap + _ARM, gap + _ARM / 3
    middle_x, middle_y = (left + right) / 2, (bottom + top) / 2
    lines = []
    for x, out in ((left, -1), (right, 1)):
        for y, up in ((bottom, -1), (top, 1)):
            lines.append([(x + out * far, y), (x + out * gap, y), (x + out * gap, y + up * far)])
            lines.append([(x, y + up * far), (x, y + up * gap), (x + out * far, y + up * gap)])
        lines.append([(x + out * gap, middle_y), (x + out * far, middle_y)])
        lines.append([(x + out * cross, middle_y - _ARM), (x + out * cross, middle_y + _ARM)])
    for y, up in ((bottom, -1), (top, 1)):
        for x in sorted({middle_x, *(left + fold for fold in folds)}):
            lines.append([(x, y + up * gap), (x, y + up * far)])
        lines.append([(middle_x - _ARM, y + up * cross), (middle_x + _ARM, y + up * cross)])
    path = " ".join(f"{x:.3f} {y:.3f} {'l' if n else 'm'}" for line in lines for n, (x, y) in enumerate(line))
    return f"{_WEIGHT} w 0 J 0 j [] 0 d {path} S"


def _gap(profile: Profile) -> float:
    return (profile.bleed or 3) * MM
