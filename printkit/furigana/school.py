"""The kanji that children have been taught."""

from functools import cache


@cache
def taught_by(school_year: int) -> frozenset[str]:
    """The kanji of Japanese primary schools, up to the end of that year."""
    from kanji_lists import KYOIKU

    return frozenset("々").union(*(getattr(KYOIKU, f"GRADE{year}") for year in range(1, school_year + 1)))
