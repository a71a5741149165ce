"""The author at the table, against bots."""

from dataclasses import dataclass, field
from secrets import token_hex
from typing import Annotated, Literal

from msgspec import Meta

from printkit.display.items import Page
from printkit.play.sitting import Sitting
from printkit.preview.draft import Draft
from printkit.problems import BadInput, problem
from printkit.rules.settings import check_player_count
from printkit.rules.sides import check_sides
from printkit.studio.balance import rules_digest
from printkit.studio.files import Conflict
from printkit.studio.pictures import pixels
from printkit.studio.project import Visit
from printkit.studio.screen import Json, Screen

Index = Annotated[int, Meta(ge=0)]
_PIXELS_TO_A_POINT, _MOST_PICTURES = 3, 600


@dataclass
class Bout:
    """`moment` names what is on screen, so that an answer from another tab or a second click can be told."""

    sitting: Sitting
    draft: Draft
    moment: str = field(default_factory=token_hex)
    pages: dict[str, Page] = field(default_factory=dict)
    edition: str = field(default_factory=lambda: token_hex(4))
    """Changes with the look of the pictures."""

    def is_for(self, draft: Draft) -> bool:
        return rules_digest(draft.issue) == rules_digest(self.draft.issue)


def game_in_play(visit: Visit) -> Json | None:
    """It goes on under the rules that it began with, and takes up any new words and pictures."""
    match: Bout | None = visit.project.kept.get("match")
    if match is None:
        return None
    draft = visit.draft()
    if (is_current := match.is_for(draft)) and draft is not match.draft:
        match.draft, match.edition = draft, token_hex(4)
    screen = Screen(match.draft, match.sitting)
    shown = screen.as_json()
    match.pages = dict(list(match.pages.items())[-_MOST_PICTURES:]) | screen.pages
    return shown | {"moment": match.moment, "edition": match.edition, "is_current": is_current}


def sit_down(
    visit: Visit, *, players: int, seat: Index, bot: Literal["random", "greedy", "search"], seed: str = ""
) -> Json | None:
    draft = visit.draft()
    game = draft.issue.with_model().game
    check_player_count(players, game.rules.players)
    check_sides(game, players)
    sitting = Sitting(game, players, seat % players, bot, seed or token_hex(8))
    visit.project.kept["match"] = Bout(sitting, draft)
    return game_in_play(visit)


def move(visit: Visit, *, moment: str, option: Index = 0) -> Json | None:
    match = match_at(visit, moment)
    if option >= max(1, len(match.sitting.values)):
        raise BadInput(problem("studio_bad_call", reason=f"option {option}"))
    match.sitting.answer(option)
    match.moment = token_hex()
    return game_in_play(visit)


def take_back(visit: Visit, *, moment: str) -> Json | None:
    match = match_at(visit, moment)
    match.sitting.undo()
    match.moment = token_hex()
    return game_in_play(visit)


def match_at(visit: Visit, moment: str) -> Bout:
    match: Bout | None = visit.project.kept.get("match")
    if match is None or match.moment != moment:
        raise Conflict(problem("studio_game_moved_on"))
    return match


def picture(visit: Visit, name: str) -> bytes | None:
    match: Bout | None = visit.project.kept.get("match")
    if match is None or (page := match.pages.get(name)) is None:
        return None
    return pixels(page, match.draft.look, round(page.paper.width * _PIXELS_TO_A_POINT))
