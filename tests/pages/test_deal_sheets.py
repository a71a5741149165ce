"""Deal sheets with one, two or four deals to a page."""

import re

import pytest

from printkit import Edition, load_issue
from printkit.press.preflight import preflight
from printkit.press.profiles import PROFILES
from printkit.problems import BadInput
from tests.helpers import page_texts, run


@pytest.mark.parametrize("issue", ["2019-01", "2027-02"])
@pytest.mark.parametrize(
    ("per_page", "pages"), [(1, ["3", "4", "5", "6", "7"]), (2, ["34", "56", "7"]), (4, ["3456", "7"])]
)
def test_deals_fill_the_pages_in_order(tmp_path, issue, per_page, pages):
    options = "--seed", "x", "--first", 3, "--count", 5, "--per-page", per_page, "--lang", "en"
    assert run("deal", issue, *options, "-o", tmp_path / "d.pdf").exit_code == 0
    texts = page_texts((tmp_path / "d.pdf").read_bytes())
    assert ["".join(re.findall(r"No\.(\d)", text)) for text in texts] == pages


@pytest.mark.parametrize("issue", ["2019-01", "2027-02"])
@pytest.mark.parametrize("per_page", [1, 2, 4])
@pytest.mark.parametrize(("paper", "lang"), [("a4", "ja"), ("letter", "en")])
def test_type_is_6_points_or_more_and_inside_the_margins(issue, per_page, paper, lang):
    edition = Edition(load_issue(issue), lang, paper=paper)
    pdf = edition.deal_sheets("otoshidama", 999, 4, per_page)
    # A home file, because for press small labels are enlarged as they are drawn.
    checks = {each.check for each in preflight(pdf, PROFILES["press"], "deals.pdf", False)}
    assert "small_type" not in checks
    assert not preflight(pdf, PROFILES["home"], "deals.pdf", False)


def test_another_number_to_a_page_is_refused():
    with pytest.raises(BadInput, match="1, 2, 4"):
        Edition(load_issue("2019-01")).deal_sheets("x", per_page=3)


def test_a_deal_adds_less_than_four_kilobytes():
    few, many = (len(Edition(load_issue("2019-01")).deal_sheets("x", 1, count)) for count in (1, 101))
    assert many - few < 100 * 4000
