"""Consoles and locales that are not UTF-8."""

import codecs
import io
import os
import sys

_STAND_INS = dict(zip("♠♥♦♣¥–—·", "SHDC￥-―・", strict=True))


def prepare_encodings() -> None:
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        # The C locale can name no Japanese file or seed, and Python chooses its encoding only at the start.
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], {**os.environ, "PYTHONUTF8": "1"})
    codecs.register_error("printkit", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="printkit")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """A cp932 console cannot show ♠, so it gets the letter that play files use."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    text = _STAND_INS.get(character, character)
    encoding = error.encoding if error.encoding == "cp932" and text != character else "ascii"
    return text.encode(encoding, "backslashreplace").decode(encoding), error.start + 1
