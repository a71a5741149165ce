import gc
from collections import Counter
from functools import lru_cache

import pytest
from drawn import SWEEP
from helpers import program
from hypothesis import settings

from printkit.caches import forget
from printkit.typeset import lines

gc.set_threshold(300_000)  # A book is many small objects, and the tests keep many books.
# The tests set the same paragraphs in many books, which an author's process has no need to remember.
lines._paragraph = lru_cache(maxsize=8192)(lines._paragraph.__wrapped__)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class Forgetting(pytest.MonkeyPatch):
    """What was kept before a patch would hide it, and what is kept under one would outlive it."""

    is_used = False

    def setattr(self, *arguments, **options):
        super().setattr(*arguments, **options)
        self.is_used = True
        forget()

    def undo(self):
        super().undo()
        if self.is_used:
            forget()


@pytest.fixture
def monkeypatch():
    with Forgetting.context() as patch:
        yield patch


@pytest.fixture
def page():
    """A page in Chromium. A script that fails on it fails the test."""
    from playwright.sync_api import expect, sync_playwright

    chromium = program("chromium")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
        page.on("pageerror", lambda error: faults.append(error))
        yield page
        browser.close()
    assert faults == []


SAMPLED = {
    "test_every_overridden_template_is_printed": 2,
    "test_the_guide_can_be_followed": 2,
    "test_neither_seat_gains_by_being_asked_second": 2,
    "test_it_keeps_the_contract_and_verifies": 5,
    "test_a_planted_fault_is_caught": 8,
    "test_it_fits_a_phone_fetches_nothing_and_passes_axe": 2,
    "test_the_guide_to_any_game_can_be_followed": 2,
    "test_the_recommended_head_starts_even_the_seats_on_fresh_games": 3,
    "test_each_effect": 2,
    "test_an_added_rule_is_printed_everywhere": 3,
    "test_a_new_issue_builds_at_once": 3,
    "test_it_builds_with_its_commented_settings_in_use": 2,
    "test_the_terms_are_in_the_book_the_listing_and_the_note": 3,
    "test_each_back_is_behind_its_front": 2,
    "test_names_and_sizes": 2,
    "test_it_keeps_the_contract_and_prints": 2,
    "test_a_changed_setting": 3,
    "test_its_book_verifies": 3,
    "test_no_markup_is_printed_and_english_is_english": 3,
    "test_every_turn_is_drawn_and_told": 3,
    "test_a_packed_font_prints_as_the_plain_one": 2,
    "test_every_setting": 2,
    "test_a_bundled_drawing_passes_the_check_that_a_build_spares_it": 4,
    "test_every_sentence_is_whole_and_in_order": 4,
    "test_no_reader_meets_a_software_word": 3,
    "test_every_game_is_played_by_its_rules_with_buttons_that_differ": 2,
    "test_it_prints_as_resvg_draws_it_and_stays_vector_where_it_can": 2,
    "test_what_a_special_rule_moves_is_drawn": 3,
    "test_every_font_is_embedded": 2,
    "test_a_challenge_has_the_best_margin_and_dice_for_every_line": 2,
    "test_a_new_special_rule_works_at_once_and_so_does_each_effect_on_offer": 2,
}
"""Costly tests, of whose cases one in so many is run unless PRINTKIT_SWEEP asks for all."""
ONLY_IN_A_SWEEP = (
    "test_nor_on_a_large_board",
    "test_search_beats_three_random_players_at_hearts",
    "test_search_never_loses_noughts_and_crosses",
)


def pytest_collection_modifyitems(config, items):
    seen, left_out = Counter(), []
    for item in items:
        # The frozen tests cannot be edited to say so themselves.
        if item.originalname == "test_every_overridden_template_is_printed":
            item.add_marker(pytest.mark.slow)
        is_passed_over = seen[item.originalname] % SAMPLED.get(item.originalname, 1)
        if not SWEEP and (is_passed_over or item.originalname in ONLY_IN_A_SWEEP):
            left_out.append(item)
        seen[item.originalname] += 1
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
