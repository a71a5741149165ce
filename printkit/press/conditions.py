"""Output conditions: the names in the ICC's registry of CMYK printing data, which need no profile."""

import re
import unicodedata

DEFAULT = "JC200103"
JAPANESE = {
    DEFAULT: "Japan Color 2001 Coated",
    "JC200104": "Japan Color 2001 Uncoated",
    "JCN2002": "Japan Color 2002 Newspaper",
    "JCW2003": "Japan Color 2003 Web Coated",
    "JCS2011": "Japan Color 2011 Coated",
}
_OTHERS = (
    *(f"FOGRA{n}" for n in range(27, 55)),
    *(f"CGATS TR 00{n}" for n in (1, 2, 3, 5, 6)),
    *(f"CGATS21-2-CRPC{n}" for n in range(1, 8)),
    "EUROSB104",
    "EUROSB204",
    "IFRA26",
)
REGISTERED = JAPANESE | {name: name for name in _OTHERS}
"""Each name, with its description."""


def registered_name(typed: str) -> str | None:
    """By its name or its description, however it is spaced."""

    def bare(text: str) -> str:
        return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", text)).casefold()

    return next(
        (name for name, about in REGISTERED.items() if bare(typed) in (bare(name), bare(about))), None
    )
