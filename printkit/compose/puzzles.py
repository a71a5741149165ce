"""Puzzles and solo challenges, each page with its answers overleaf."""

from collections.abc import Sequence
from typing import Any

from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.document import blocks as b
from printkit.document.documents import Leaflet, Section
from printkit.play.puzzles import Puzzle
from printkit.problems import BadInput, problem
from printkit.rules.game import AnyGame
from printkit.rules.model import Turn
from printkit.rules.scenes import Die, Group, Groups, Piece, Rolls, word

YOU = {"ja": "あなた", "en": "You"}
_PUZZLES_ON_A_PAGE = 3


def puzzle_pages(composer: Composer, puzzles: Sequence[Puzzle]) -> Leaflet:
    say = composer.wording.say
    sections = []
    for start in range(0, len(puzzles), _PUZZLES_ON_A_PAGE):
        page = puzzles[start : start + _PUZZLES_ON_A_PAGE]
        asked = composer.blocks("puzzles.md", seed=page[0].seed) + tuple(
            _question(composer, each) for each in page
        )
        answers = tuple(block for each in page for block in _answer(composer, each))
        sections += [Section(say(word("puzzles")), asked), Section(say(word("answers")), answers)]
    return Leaflet(documents.title(composer), tuple(sections))


def _question(composer: Composer, puzzle: Puzzle) -> b.Block:
    say, scene = composer.wording.say, composer.issue.game.position_scene(puzzle.opening)
    if scene is None:
        raise BadInput(
            problem("family_incomplete", name=composer.issue.details.family, missing="position_scene")
        )
    rolls = (Group(tuple(map(Die, roll)), word("nth_roll", n=n)) for n, roll in enumerate(puzzle.rolls[0], 1))
    title = say(word("puzzle_title", number=puzzle.number, stars=puzzle.stars, best=puzzle.best.margin))
    return b.Panel("rule", title, (b.Diagram(scene.part), b.Diagram(Groups(tuple(rolls), "arrow"))))


def _answer(composer: Composer, puzzle: Puzzle) -> b.Blocks:
    say, game, turns = composer.wording.say, puzzle.answer.game, puzzle.answer.turns
    groups = [
        Group(_pieces(game, turn), word("choice_made", turn=turn), game.scene(turn).result) for turn in turns
    ]
    title = say(word("answer_title", number=puzzle.number, best=puzzle.best.margin))
    remark = say(word("greedy_remark", greedy=puzzle.greedy.margin, best=puzzle.best.margin))
    return (b.Panel("rule", title, (b.Diagram(Groups(tuple(groups), "arrow")), b.Paragraph(remark))),)


def challenge_pages(composer: Composer, challenges: Sequence[Puzzle]) -> Leaflet:
    say = composer.wording.say
    sections = []
    for each in challenges:
        deal = composer.issue.deal(each.seed, each.number)
        rounds = [
            {
                "title": part.title,
                "track": composer.placed(b.Diagram(part, 430 / len(deal.parts))),
                "dice": composer.placed(b.Diagram(Rolls(rolls), compact=True)),
                "answer": composer.placed(b.Diagram(_best_play(each, n), compact=True)),
            }
            for n, (part, rolls) in enumerate(zip(deal.parts, each.rolls, strict=True), 1)
        ]
        context = {"challenge": each, "rival": each.answer.players[1], "medals": each.medals()}
        sections.append(
            Section(say(word("challenges")), composer.blocks("challenge.md", rounds=rounds, **context))
        )
        sections.append(
            Section(say(word("answers")), composer.blocks("challenge_answer.md", rounds=rounds, **context))
        )
    return Leaflet(documents.title(composer), tuple(sections))


def _best_play(challenge: Puzzle, round: int) -> Groups:
    """A group for each roll: the dice and the player's cards, with the rival's named beneath."""
    game = challenge.answer.game
    rolls: list[list[Turn[Any]]] = []
    for turn in challenge.answer.turns:
        if turn.before.round == round:
            if not game.moves_itself(turn.before):
                rolls.append([])
            rolls[-1].append(turn)
    return Groups(
        tuple(
            Group(
                _pieces(game, own),
                word("rival_took", cards=[card for each in his for card in _took(each)]),
                word("choice_made", turn=own),
            )
            for own, *his in rolls
        ),
        "arrow",
    )


def _pieces(game: AnyGame, turn: Turn[Any]) -> tuple[Piece, ...]:
    return (*game.scene(turn).dice, *_took(turn))


def _took(turn: Turn[Any]) -> list[Piece]:
    return [took["card"] for took in turn.facts("took")]
