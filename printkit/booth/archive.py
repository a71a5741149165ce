"""A ZIP that has the same bytes every time, and opens cleanly on Windows."""

import re
from collections.abc import Mapping
from datetime import date
from io import BytesIO
from zipfile import ZipFile, ZipInfo

_PORTABLE = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,59}", re.ASCII | re.I)
_EARLIEST, _LATEST = date(1980, 1, 1), date(2107, 12, 31)
_UNIX = 3


def is_portable(stem: str) -> bool:
    return bool(_PORTABLE.fullmatch(stem))


def zipped(files: Mapping[str, bytes], day: date) -> bytes:
    """Entries are stored: PDFs are compressed already, and builds of zlib differ in their output."""
    day = min(max(day, _EARLIEST), _LATEST)
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name, (day.year, day.month, day.day, 0, 0, 0))
            entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
            archive.writestr(entry, data)
    return buffer.getvalue()


def for_notepad(text: str) -> bytes:
    """Without the byte order mark, older Windows reads UTF-8 as Shift JIS."""
    return "\r\n".join(text.split("\n")).encode("utf-8-sig")
