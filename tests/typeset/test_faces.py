from pathlib import Path

import pytest
from reportlab.pdfbase.ttfonts import TTFontFace

from printkit.bundled import FONTS
from printkit.typeset.face import Face


@pytest.mark.parametrize("path", sorted(FONTS.glob("*.ttf")), ids=lambda path: path.stem)
def test_a_face_has_what_reportlab_reads(path: Path) -> None:
    ours, theirs = Face(str(path)), TTFontFace(str(path))
    for name in ("charToGlyph", "charWidths", "defaultWidth", "glyphPos"):
        assert getattr(ours, name) == getattr(theirs, name), name
    # ReportLab wrongly scales the advance that a font's last glyphs share, so only bearings can be compared.
    assert [bearing for _, bearing in ours.hmetrics] == [bearing for _, bearing in theirs.hmetrics]
