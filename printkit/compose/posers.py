"""Puzzles and solo challenges, each page with its answers overleaf."""

from collections.abc import Sequence
from typing import Any

from printkit.compose import documents
from printkit.compose.writer import Writer
from printkit.draw.rolls import roll_row
from printkit.pages import blocks as b
from printkit.pages.leaflet import Leaflet, Section
from printkit.play.puzzles import Poser
from printkit.rules.scenes import Die, Group, Groups, word

YOU = {"ja": "あなた", "en": "You"}
_PUZZLES_ON_A_PAGE = 3


def puzzle_pages(writer: Writer, puzzles: Sequence[Poser]) -> Leaflet:
    say = writer.voice.say
    sections = []
    for start in range(0, len(puzzles), _PUZZLES_ON_A_PAGE):
        page = puzzles[start : start + _PUZZLES_ON_A_PAGE]
        asked = writer.blocks("puzzles.md", seed=page[0].seed) + tuple(
            _question(writer, each) for each in page
        )
        answers = tuple(block for each in page for block in _answer(writer, each))
        sections += [Section(say(word("puzzles")), asked), Section(say(word("answers")), answers)]
    return Leaflet(documents.title(writer), sections)


def _question(writer: Writer, puzzle: Poser) -> b.Block:
    say, scene = writer.voice.say, writer.issue.game.position_scene(puzzle.opening)
    assert scene is not None
    rolls = (Group(tuple(map(Die, roll)), word("nth_roll", n=n)) for n, roll in enumerate(puzzle.rolls[0], 1))
    title = say(word("puzzle_title", number=puzzle.number, stars=puzzle.stars, best=puzzle.best.margin))
    return b.Panel("rule", title, (b.Diagram(scene.part), b.Diagram(Groups(tuple(rolls), "arrow"))))


def _answer(writer: Writer, puzzle: Poser) -> b.Blocks:
    say, game, turns = writer.voice.say, puzzle.answer.game, puzzle.answer.turns
    groups = []
    for turn in turns:
        scene = game.scene(turn)
        took = tuple(took["card"] for took in turn.facts("took"))
        groups.append(Group((*scene.dice, *took), word("choice_made", turn=turn), scene.result))
    title = say(word("answer_title", number=puzzle.number, best=puzzle.best.margin))
    remark = say(word("greedy_remark", greedy=puzzle.greedy.margin, best=puzzle.best.margin))
    return (b.Panel("rule", title, (b.Diagram(Groups(tuple(groups), "arrow")), b.Paragraph(remark))),)


def challenge_pages(writer: Writer, challenges: Sequence[Poser]) -> Leaflet:
    say = writer.voice.say
    sections = []
    for each in challenges:
        deal = writer.issue.deal(each.seed, each.number)
        rounds = [
            {
                "title": part.title,
                "track": writer.placed(b.Diagram(part, 410 / len(deal.parts))),
                "dice": writer.placed(_dice(rolls)),
            }
            for part, rolls in zip(deal.parts, each.rolls, strict=True)
        ]
        context = {"challenge": each, "rival": each.answer.players[1], "medals": each.medals()}
        sections.append(
            Section(say(word("challenges")), writer.blocks("challenge.md", rounds=rounds, **context))
        )
        sections.append(
            Section(
                say(word("answers")), writer.blocks("challenge_answer.md", rounds=_lines(each), **context)
            )
        )
    return Leaflet(documents.title(writer), sections)


def _dice(rolls: tuple[tuple[int, ...], ...]) -> b.Block:
    return b.Drawn(lambda _, width: roll_row(rolls, width))


def _lines(challenge: Poser) -> dict[int, list[dict[str, Any]]]:
    """For each round, a row for each roll: the player's turn, and the rival's that followed it."""
    rounds: dict[int, list[dict[str, Any]]] = {}
    game = challenge.answer.game
    for turn in challenge.answer.turns:
        rows = rounds.setdefault(turn.before.round, [])
        if not game.moves_itself(turn.before):
            rows.append({"turn": turn, "took": game.outcome(turn)["took"], "rival_took": []})
        else:
            rows[-1]["rival_took"] += game.outcome(turn)["took"]
    return rounds
