"""The baseline: `typst_deals.py DEALS.json OUT.pdf` sets the output of `printkit deal --json` with Typst."""

import sys
from pathlib import Path

import typst

HERE = Path(__file__).parent

deals, output = sys.argv[1:]
typst.compile(
    str(HERE / "deals.typ"),
    output=output,
    font_paths=[str(HERE.parent / "fonts")],
    ignore_system_fonts=True,
    sys_inputs={"deals": Path(deals).read_text(encoding="utf-8")},
    pdf_tags=False,  # Typst's faster setting.
)
