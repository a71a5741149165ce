"""Duplicate play: one deal and one set of dice for several tables, and a sheet to compare them."""

from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.document import blocks as b
from printkit.document.documents import Leaflet, Section
from printkit.play.search import habits
from printkit.rules.dice import duplicate_rolls
from printkit.rules.scenes import Course, Rolls, word
from printkit.rules.streams import normal_seed


def duplicate_pages(composer: Composer, seed: str, number: int, players: int, tables: int) -> Leaflet:
    say, game = composer.wording.say, composer.issue.game
    parts = [part for part in composer.issue.deal(seed, number).parts if not isinstance(part, Rolls)]
    courses = [part for part in parts if isinstance(part, Course)]
    _, has_dice, shuffles = habits(game, players)
    count = -(-len(courses[0].squares) // 10) * 10 if courses else 240 // game.rules.dice.count // 2
    context = {"seed": normal_seed(seed), "number": number, "players": players, "tables": tables}
    tall = 600 / max(2, len(parts)) if courses else 520 / (len(parts) or 1)
    tracks = [(part.title, composer.placed(b.Diagram(part, tall))) for part in parts]
    name, opening = (
        say(word("duplicate")),
        composer.blocks(
            "duplicate.md",
            tracks=tracks,
            has_dice=has_dice,
            shuffles=shuffles,
            has_secrets=len(parts) > len(courses),
            **context,
        ),
    )
    seats: list[b.Block] = []
    for seat in range(1, players + 1) if has_dice else ():
        dice: list[b.Block] = []
        for n, title in enumerate([part.title for part in courses] or [""], 1):
            if title:
                dice.append(b.Heading(3, say(title), ""))
            rolled = Rolls(duplicate_rolls(game.rules.dice, seed, number, seat, n, count))
            dice.append(b.Diagram(rolled, 112 if courses else 280))
        seats.append(b.Panel("rule", say(word("seat_dice", seat=seat, **context)), tuple(dice)))
    if parts and seats:
        sections = [Section(name, opening), Section(say(word("duplicate_dice")), tuple(seats))]
    else:  # With no deal to show, the instructions alone would leave a page nearly empty.
        sections = [Section(name, (*opening, *seats))]
    compare = Section(say(word("duplicate_results")), composer.blocks("duplicate_results.md", **context))
    return Leaflet(documents.title(composer), (*sections, compare))
