"""Where a file will be printed, and what that place requires. Lengths are in millimetres unless named."""

from typing import Annotated, Literal

from printkit.rules.settings import Settings, about


class Profile(Settings, frozen=True, kw_only=True):
    colour: Annotated[
        Literal["rgb", "cmyk"], about("cmyk also forbids transparency and asks for PDF/X-1a keys.")
    ] = "rgb"
    bleed: Annotated[float, about("How far art runs past the trim, in mm.", 0, 5)] = 0
    marks: Annotated[bool, about("Print Japanese crop marks (トンボ) round each page.")] = False
    safe: Annotated[float, about("How far text keeps from the trim, in mm.", 0, 20)] = 6
    ink_limit: Annotated[int, about("The most total ink, in percent.", 200, 400)] = 400
    min_dpi: Annotated[int, about("The coarsest picture allowed.", 1, 1200)] = 150
    max_megabytes: Annotated[int, about("The largest file accepted.", 1, 10_000)] = 1000
    imposed: Annotated[bool, about("Two pages to a side, in the order for folding and stapling.")] = False
    flip: Annotated[Literal["short", "long"], about("The edge that two-sided printing flips on.")] = "short"
    cover_spread: Annotated[bool, about("The covers go in a file of their own, as spreads.")] = False
    spine: Annotated[float, about("The spine's width in a cover spread, in mm.", 0, 30)] = 0
    condition: Annotated[str, about("The output condition: a registered name, or any name with `icc`.")] = ""
    icc: Annotated[str, about("The shop's CMYK ICC profile: a file in the issue's folder.")] = ""

    @property
    def is_tagged(self) -> bool:
        """Only pages in reading order, for a screen or a home printer, are read by a screen reader."""
        return self.colour == "rgb" and not (self.imposed or self.cover_spread)


PROFILES = {
    "home": Profile(),
    "booklet": Profile(imposed=True, max_megabytes=10),
    "press": Profile(colour="cmyk", bleed=3, safe=5, ink_limit=300, min_dpi=300),
}
