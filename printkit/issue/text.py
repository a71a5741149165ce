"""Reading text as Windows, Excel and macOS save it."""

import codecs
import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from printkit.problems import BadInput, Place, file_too_large, problem, system_reason

MAX_BYTES = 4_000_000
MAX_PARAGRAPH = 10_000


def shown(path: Path) -> str:
    """The path as the user would type it from here."""
    return _shown(path, os.getcwd())  # noqa: PTH109 - making a Path is what is slow.


@lru_cache(maxsize=1024)
def _shown(path: Path, folder: str) -> str:
    here = Path(folder)
    return str(path.relative_to(here) if path.is_relative_to(here) and path != here else path)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    place = Place(shown(path))
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(problem("cannot_read", place, reason=system_reason(error))) from error
    if len(data) > limit:
        raise file_too_large(limit, place)
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """UTF-8, UTF-16 with a byte-order mark, or Shift_JIS; composed (NFC), with plain newlines."""
    if (text := decoded(read_bytes(path, limit))) is None:
        raise BadInput(problem("not_text", Place(shown(path))))
    return text


def decoded(data: bytes) -> str | None:
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp932"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and (encoding != "cp932" or _is_japanese(text)):
            return composed(re.sub("\r\n?", "\n", text).lstrip("\ufeff").removesuffix("\x1a"))
    return None


def _is_japanese(text: str) -> bool:
    """Much that is not Shift_JIS decodes as it all the same: Renée gives Ren馥, and EUC-JP ､｢､､."""
    if re.search("[\x80\uf8f0-\uf8f3]", text) or (text.count("､") > 1 and not re.search("[ぁ-ん]", text)):
        return False
    return bool(re.search("[ぁ-ヶ]|[^\0-\x7f]{3}|(?<![A-Za-z])[^\0-\x7f]++(?![A-Za-z])", text))


def check_length(text: str, place: Place | None) -> None:
    if len(text) > MAX_PARAGRAPH:
        raise BadInput(problem("text_too_long", place, characters=MAX_PARAGRAPH, text=text.strip()[:20]))


def encoded_like(path: Path, text: str) -> bytes:
    """New text for a file, in the encoding and with the newlines that the file has now."""
    data = read_bytes(path)
    marks = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
    mark = next((each for each in marks if data.startswith(each)), b"")
    encoding = marks.get(mark, "utf-8" if data.decode(errors="ignore").encode() == data else "cp932")
    return mark + (text.replace("\n", "\r\n") if "\r\n" in data.decode(encoding) else text).encode(encoding)


def composed(text: str) -> str:
    """NFC, except that the compatibility kanji of people's names (神, 福) keep their shapes."""
    parts = re.split("([\uf900-\ufaff\U0002f800-\U0002fa1f])", text)
    return "".join(part if n % 2 else unicodedata.normalize("NFC", part) for n, part in enumerate(parts))
