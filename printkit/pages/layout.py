"""Any document, laid out as pages."""

from collections.abc import Iterator
from typing import assert_never

from printkit.display.items import Page
from printkit.document.documents import (
    BoardSheets,
    BoxLabel,
    CardSheets,
    DealSheets,
    Document,
    FoldedRules,
    Leaflet,
    Rulebook,
    ScoreSheets,
    TableSign,
    TokenSheets,
)
from printkit.draw.look import Look
from printkit.pages.board import board_pages
from printkit.pages.card_sheets import card_pages
from printkit.pages.deal_sheet import deal_pages
from printkit.pages.fair import label_pages, sign_pages
from printkit.pages.folded_rules import folded_pages
from printkit.pages.leaflet import leaflet_pages
from printkit.pages.rulebook import rulebook_pages
from printkit.pages.score_sheet import score_page
from printkit.pages.token_sheets import token_pages
from printkit.press.papers import Paper


def lay_out(document: Document, look: Look, paper: Paper, bleed: float = 0) -> Iterator[Page]:
    """Pages come one at a time. `bleed` is how far a cover's or a card's art runs past the trim."""
    match document:
        case Rulebook():
            return rulebook_pages(look, document, paper, bleed)
        case ScoreSheets():
            return (score_page(look, card, paper) for card in document.cards)
        case DealSheets():
            return deal_pages(look, document, paper)
        case BoardSheets():
            return board_pages(look, document, paper)
        case Leaflet():
            return leaflet_pages(look, document, paper)
        case CardSheets():
            return card_pages(look, document, paper, bleed)
        case TokenSheets():
            return token_pages(look, document, paper)
        case FoldedRules():
            return folded_pages(look, document, paper)
        case BoxLabel():
            return label_pages(look, document, paper)
        case TableSign():
            return sign_pages(look, document, paper)
        case _:
            assert_never(document)
