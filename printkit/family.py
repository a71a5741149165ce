"""The public API for writing a family of games. docs/adding-a-family.md is the tutorial."""

from printkit.problems import BadInput, Problem, complaint
from printkit.rules.cards import JOKER, RANKS, SUITS, Card, deck, read_cards
from printkit.rules.dice import dice_sheet
from printkit.rules.game import Game, SpecialRule, State, Turn, by_seat, seat_index
from printkit.rules.scenes import (
    Arrow,
    Art,
    Board,
    Course,
    Deal,
    Die,
    Group,
    Groups,
    Pawn,
    Piece,
    Rolls,
    Scene,
    Square,
    Stand,
    Strip,
    Tile,
    Trail,
    word,
)
from printkit.rules.score import Score, ScoreLine
from printkit.rules.settings import Dice, Phrase, Players, Rules, Settings, about
from printkit.rules.streams import shuffled
from printkit.rules.table import Event, Option, Table

__all__ = [
    "JOKER",
    "RANKS",
    "SUITS",
    "Arrow",
    "Art",
    "BadInput",
    "Board",
    "Card",
    "Course",
    "Deal",
    "Dice",
    "Die",
    "Event",
    "Game",
    "Group",
    "Groups",
    "Option",
    "Pawn",
    "Phrase",
    "Piece",
    "Players",
    "Problem",
    "Rolls",
    "Rules",
    "Scene",
    "Score",
    "ScoreLine",
    "Settings",
    "SpecialRule",
    "Square",
    "Stand",
    "State",
    "Strip",
    "Table",
    "Tile",
    "Trail",
    "Turn",
    "about",
    "by_seat",
    "complaint",
    "deck",
    "dice_sheet",
    "read_cards",
    "seat_index",
    "shuffled",
    "word",
]
