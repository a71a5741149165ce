"""A print shop's own figures: output conditions, ICC profiles and lengths."""

import io

import pikepdf
import pytest
from helpers import own_issue, run

from printkit import BadInput, Edition, load_issue
from tests.press.test_drawing import flat_icc

MM = 72 / 25.4


def edition(folder, figures, icc_version=2):
    own_issue(folder, f"profiles:\n  press: {{{figures}}}", "2027-02")
    icc = bytearray(flat_icc((51, 102, 51, 20)))
    icc[8] = icc_version
    (folder / "shop.icc").write_bytes(icc)
    return Edition(load_issue(folder), profile="press")


@pytest.mark.parametrize(
    ("figures", "version", "name", "registered", "embedded"),
    [
        ("", 2, "JC200103", True, False),
        ("condition: fogra 39", 2, "FOGRA39", True, False),
        ("condition: Japan Color 2011 Coated", 2, "JCS2011", True, False),
        ("icc: shop.icc", 2, "Custom", False, True),
        ("icc: shop.icc, condition: Our press", 2, "Our press", False, True),
        ("icc: shop.icc, condition: JC200104", 2, "JC200104", True, True),
        ("icc: shop.icc, condition: JC200103", 4, "JC200103", True, False),
    ],
)
def test_the_output_intent_claims_only_what_is_true(tmp_path, figures, version, name, registered, embedded):
    with pikepdf.open(io.BytesIO(edition(tmp_path, figures, version).score_sheets())) as pdf:
        (intent,) = pdf.Root.OutputIntents
        claims = intent.OutputConditionIdentifier, "/RegistryName" in intent, "/DestOutputProfile" in intent
    assert claims == (name, registered, embedded)


@pytest.mark.parametrize(
    ("figures", "complaint"),
    [
        ("condition: JC2O0103", r"(?s)issue.yaml:3: `JC2O0103` is not a registered.*Did you mean `JC200103`"),
        ("icc: shop.icc", r"(?s)issue.yaml:3: this is a version 4 ICC.*version 2 file"),
        ("spine: 1.5mm", r"issue.yaml:3: `1.5mm` is not a number"),
        ("spine: nan", r"issue.yaml:3: `nan` is not a number"),
        ("spine: 30.5", r"issue.yaml:3: .*30"),
    ],
)
def test_figures_that_cannot_be_met_are_explained(tmp_path, figures, complaint):
    with pytest.raises(BadInput, match=complaint):
        edition(tmp_path, figures, icc_version=4)


def test_lengths_may_have_fractions(tmp_path):
    made = edition(tmp_path, "cover_spread: true, spine: 1.5, bleed: ３．５").build(tmp_path / "out")
    with pikepdf.open(next(path for path in made if "cover" in path.name)) as pdf:
        trim, bleed = pikepdf.Rectangle(pdf.pages[0].TrimBox), pikepdf.Rectangle(pdf.pages[0].BleedBox)
    assert (trim.width / MM, (trim.llx - bleed.llx) / MM) == pytest.approx((297.5, 3.5), abs=0.01)


def test_a_half_letter_booklet_passes_its_own_preflight(tmp_path):
    booklet = Edition(load_issue("2027-02"), profile="booklet", paper="half-letter").rulebook()
    (tmp_path / "a.pdf").write_bytes(booklet)
    assert run("preflight", tmp_path / "a.pdf", "--profile", "booklet").exit_code == 0
