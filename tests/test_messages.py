import re
import tomllib
from string import Formatter

from helpers import ROOT

CATALOGUE = tomllib.loads(
    "".join(p.read_text(encoding="utf-8") for p in (ROOT / "printkit/messages").iterdir())
)
SOURCE = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "printkit").rglob("*.py"))


def test_both_languages_quote_the_same_facts():
    for code, wording in CATALOGUE.items():
        en, ja = (
            {name for _, name, _, _ in Formatter().parse("".join(wording[lang])) if name}
            for lang in ("en", "ja")
        )
        assert en == ja, code


def is_built(code):
    """From a prefix and a name, as `f"clause_{name}"`."""
    prefix, _, name = code.partition("_")
    return f'f"{prefix}_{{' in SOURCE and f'"{name}"' in SOURCE


def test_every_problem_is_worded_and_every_wording_is_used():
    raised = set(re.findall(r'\b(?:problem|unknown|_fault|message|tell)\(\s*"(\w+)"', SOURCE))
    assert raised <= set(CATALOGUE)
    assert [code for code in CATALOGUE if f'"{code}"' not in SOURCE and not is_built(code)] == []
