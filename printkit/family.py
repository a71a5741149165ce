"""The public API for writing a family of games. docs/adding-a-family.md is the tutorial."""

from printkit.problems import BadInput, Problem, complaint
from printkit.rules.cards import JOKER, RANKS, SUITS, Card, deck, read_cards
from printkit.rules.dice import dice_sheet
from printkit.rules.game import Game, Narrator, SpecialRule, by_seat, seat_index
from printkit.rules.layouts import column_key
from printkit.rules.model import SeatView, State, Turn
from printkit.rules.own_pieces import colour_name
from printkit.rules.scenes import (
    Arrow,
    Art,
    Board,
    Course,
    Deal,
    Die,
    FaceDown,
    Group,
    Groups,
    Label,
    Move,
    Pawn,
    Piece,
    Rolls,
    Scene,
    Spot,
    Square,
    Stand,
    Strip,
    Tabletop,
    Tile,
    Trail,
    Where,
    Zone,
    word,
)
from printkit.rules.scenes import Thing as Token
from printkit.rules.score import Award, Cells, Score, ScoreLine
from printkit.rules.settings import Dice, Phrase, Players, Rules, Settings, about
from printkit.rules.sides import Sides
from printkit.rules.steps import Chose, Player, Rolled, Shuffled
from printkit.rules.streams import shuffled, shuffled_copies
from printkit.rules.table import Event, Option, Table
from printkit.rules.tabletop_state import Recall, TabletopState, back_of
from printkit.rules.vocabulary import HouseRule
from printkit.rules.zones import Cell, Grid, Pieces, ZonePlan, counter, grid, hand, pile, row
from printkit.tabletop import TabletopGame, TabletopRules
from printkit.tabletop.captions import piece_name
from printkit.tabletop.pack import Deck, Pack
from printkit.tabletop.pictures import Viewpoint, zone_picture
from printkit.tabletop.rehearsal import Rehearsal
from printkit.tabletop.sheets import sample

__all__ = [
    "JOKER",
    "RANKS",
    "SUITS",
    "Arrow",
    "Art",
    "Award",
    "BadInput",
    "Board",
    "Card",
    "Cell",
    "Cells",
    "Chose",
    "Course",
    "Deal",
    "Deck",
    "Dice",
    "Die",
    "Event",
    "FaceDown",
    "Game",
    "Grid",
    "Group",
    "Groups",
    "HouseRule",
    "Label",
    "Move",
    "Narrator",
    "Option",
    "Pack",
    "Pawn",
    "Phrase",
    "Piece",
    "Pieces",
    "Player",
    "Players",
    "Problem",
    "Recall",
    "Rehearsal",
    "Rolled",
    "Rolls",
    "Rules",
    "Scene",
    "Score",
    "ScoreLine",
    "SeatView",
    "Settings",
    "Shuffled",
    "Sides",
    "SpecialRule",
    "Spot",
    "Square",
    "Stand",
    "State",
    "Strip",
    "Table",
    "Tabletop",
    "TabletopGame",
    "TabletopRules",
    "TabletopState",
    "Tile",
    "Token",
    "Trail",
    "Turn",
    "Viewpoint",
    "Where",
    "Zone",
    "ZonePlan",
    "about",
    "back_of",
    "by_seat",
    "colour_name",
    "column_key",
    "complaint",
    "counter",
    "deck",
    "dice_sheet",
    "grid",
    "hand",
    "piece_name",
    "pile",
    "read_cards",
    "row",
    "sample",
    "seat_index",
    "shuffled",
    "shuffled_copies",
    "word",
    "zone_picture",
]
