"""Duplicate play: one deal and one set of dice for several tables, and a sheet to compare them."""

from printkit.compose import documents
from printkit.compose.writer import Writer
from printkit.pages import blocks as b
from printkit.pages.leaflet import Leaflet, Section
from printkit.rules.dice import rolls
from printkit.rules.scenes import Course, Rolls, word
from printkit.rules.streams import normal_seed


def duplicate_pages(writer: Writer, seed: str, number: int, players: int, tables: int) -> Leaflet:
    """Each seat has dice of its own for each round, so that no choice can shift anybody's luck."""
    say, game = writer.voice.say, writer.issue.game
    courses = [part for part in writer.issue.deal(seed, number).parts if isinstance(part, Course)]
    count = -(-len(courses[0].squares) // 10) * 10 if courses else 240 // game.rules.dice.count // 2
    context = {"seed": normal_seed(seed), "number": number, "players": players, "tables": tables}
    tracks = [(part.title, writer.placed(b.Diagram(part, 600 / max(2, len(courses))))) for part in courses]
    name, opening = say(word("duplicate")), writer.blocks("duplicate.md", tracks=tracks, **context)
    seats: list[b.Block] = []
    for seat in range(1, players + 1):
        dice: list[b.Block] = []
        for n, title in enumerate([part.title for part in courses] or [""], 1):
            stream = f"{normal_seed(seed)}|seat {seat}|round {n}"
            dice += [b.Heading(3, say(title), "")] * bool(title)
            dice.append(
                b.Diagram(Rolls(rolls(game.rules.dice, stream, number, count)), 112 if courses else 280)
            )
        seats.append(b.Panel("rule", say(word("seat_dice", seat=seat, **context)), tuple(dice)))
    if courses:
        sections = [Section(name, opening), Section(say(word("duplicate_dice")), tuple(seats))]
    else:  # With no deal to show, the instructions alone would leave a page nearly empty.
        sections = [Section(name, (*opening, *seats))]
    compare = Section(say(word("duplicate_results")), writer.blocks("duplicate_results.md", **context))
    return Leaflet(documents.title(writer), [*sections, compare])
