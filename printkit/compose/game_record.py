"""A whole game as an illustrated record."""

from dataclasses import replace
from functools import partial

from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.transcript import verdict
from printkit.draw.charts import line_chart
from printkit.pages import blocks as b
from printkit.pages.leaflet import Leaflet, Section
from printkit.pages.score_sheet import ScoreRow, score_card_figure
from printkit.play.record import Record
from printkit.rules.scenes import word
from printkit.typeset.text import Text, literal


def game_record(composer: Composer, records: list[Record]) -> Leaflet:
    sections = [
        section for record in records for section in (_turns(composer, record), _result(composer, record))
    ]
    return Leaflet(documents.title(composer), sections)


def _turns(composer: Composer, record: Record) -> Section:
    say = composer.wording.say
    names, rules = (
        tuple(map(say, record.players)),
        {rule.id: rule.name for rule in record.game.special_rules()},
    )
    blocks: list[b.Block] = []
    current = None
    for number, turn in enumerate(record.turns, 1):
        if turn.before.round != current and (heading := say(word("round", round=turn.before.round))):
            blocks.append(b.Heading(2, heading, ""))
        current = turn.before.round
        called = [rules[rule] for rule in dict.fromkeys(turn.rules)]
        step = composer.step(record, turn, record.players[turn.before.seat])
        callout = say(word("callout", names=called)) if called else ()
        blocks.append(b.Worked("", (step,), names, badge=str(number), callout=callout))
    above = composer.blocks("record.md", players=record.players, turns=len(record.turns))
    return Section(say(word("game_record")), tuple(blocks), 2, above)


def _result(composer: Composer, record: Record) -> Section:
    say, game, state = composer.wording.say, record.game, record.state
    running = [game.totals(each) for each in (*(turn.before for turn in record.turns), state)]
    series = [(say(name), [totals[seat] for totals in running]) for seat, name in enumerate(record.players)]
    sheet = replace(
        documents.score_sheet(composer, record.players, game), rows=_filled_rows(composer, record), notes=()
    )
    blocks = (
        b.Panel("lead", (), (b.Paragraph(say(verdict(record))),)),
        b.Heading(2, say(word("running_score")), ""),
        b.Drawn(lambda look, width: line_chart(series, say(word("turns_axis")), width, 250)),
        b.Drawn(partial(score_card_figure, sheet, 80 + 38 * len(sheet.rows))),
    )
    return Section(say(word("game_result")), blocks)


def _filled_rows(composer: Composer, record: Record) -> tuple[ScoreRow, ...]:
    game, state = record.game, record.state
    scores = [game.tally(state, seat) for seat in range(state.players)]
    standing = [(seat in record.winners, score.total) for seat, score in enumerate(scores)]
    columns = [
        [
            *(line.points for line in score.lines),
            *[score.total] * (len(score.lines) > 1),
            *[score.prize] * (score.prize is not None),
            1 + sum(other > mine for other in standing),
        ]
        for score, mine in zip(scores, standing, strict=True)
    ]

    def written(n: int) -> tuple[Text, ...]:
        return tuple(literal(f"{column[n]:,}") for column in columns)

    rows = documents.score_rows(composer, scores[0].lines, scores[0].prize is not None)
    return tuple(replace(row, values=written(n)) for n, row in enumerate(rows))
