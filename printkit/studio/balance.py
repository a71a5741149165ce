"""Bots' games under today's rules, beside those under the rules before."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Annotated, Any, Literal

from msgspec import Meta

from printkit.compose.wording import Wording
from printkit.issue.load import Issue
from printkit.play.balance import Plan, study
from printkit.play.simulation import BotRun, simulator
from printkit.play.squares import minutes_within, trail_of
from printkit.problems import BadInput
from printkit.rules.settings import check_player_count, in_language
from printkit.rules.sides import check_sides
from printkit.studio.errands import Order, Progress, errand_of, send
from printkit.studio.labels import Labels, labels_for
from printkit.studio.project import Visit
from printkit.studio.slots import Slot, top_slot

Figures = dict[str, Any]
_SEED = "studio"
"""Before and after are played on the same deals, whatever becomes of the issue's own seed."""


def balance(
    visit: Visit,
    *,
    players: int,
    games: Annotated[int, Meta(ge=1, le=1_000_000)],
    bot: Literal["random", "greedy", "search"],
) -> dict[str, Any]:
    last = errand_of(visit, "balance")
    return send(
        visit, "balance", partial(_compared, players, games, bot, last.state["result"] if last else None)
    )


def _compared(
    players: int, games: int, bot: str, last: Figures | None, order: Order, progress: Progress
) -> Figures:
    """With the last run that had other rules, or else with the game that this one was made from."""
    issue = order.open().with_model()
    rules, asked = rules_digest(issue), [players, games, bot]
    earlier = [last[key] for key in ("now", "before") if last and last[key]]
    before: Figures | None = next(
        (each for each in earlier if each["rules"] != rules and each["asked"][::2] == asked[::2]), None
    )
    runs = [issue]
    if not before and issue.folders.issues[1:]:
        with suppress(BadInput):
            parent = order.access.open(issue.folders.issues[1])
            _check_seats(parent, players)
            runs += [parent] * (rules_digest(parent) != rules)
    played = 0

    def advance(count: int) -> None:
        nonlocal played
        played += count
        progress(played / games / len(runs))

    now, *others = (
        _figures(each, players, games, bot, order.say, advance) | {"asked": asked} for each in runs
    )
    before = before or (
        others[0] | {"title": in_language(runs[1].details.title, order.say)} if others else None
    )
    settings: list[Any] = [each["settings"] for each in (before or now, now)]
    changes = [
        {"label": label, "before": settings[0].get(label, ""), "after": settings[1].get(label, "")}
        for label in settings[1] | settings[0]
        if settings[0].get(label) != settings[1].get(label)
    ]
    return {"now": now, "before": before, "changes": changes}


def _check_seats(issue: Issue, players: int) -> None:
    check_player_count(players, issue.with_model().game.rules.players)
    check_sides(issue.game, players)


def _figures(issue: Issue, players: int, games: int, bot: str, say: str, advance: Any) -> Figures:
    _check_seats(issue, players)
    with simulator(1, advance) as playing:
        found = study(issue, Plan(BotRun.of(issue, (bot,) * players, _SEED, games)), playing)
    tally, wording = found.tally, Wording(issue, say, "none")
    scores, rules = (
        tally.sides.totals(tally.mean_score),
        top_slot(issue.source, issue.game.rules_type).child("rules"),
    )
    labels = labels_for(issue.details.family, say)
    return {
        "rules": rules_digest(issue),
        "title": "",
        "settings": dict(_settings(rules, labels, [])),
        "games": tally.games,
        "fair": tally.fair_share,
        "sides": [
            {
                "seats": [each + 1 for each in side],
                "wins": share,
                "interval": tally.interval(share),
                "score": scores[side[0]],
            }
            for side, share in zip(tally.sides.seats(players), tally.win_share, strict=False)
        ],
        "ties": tally.per_game(tally.ties),
        "turns": tally.mean_turns,
        "minutes": minutes_within(tally)[2] if trail_of(issue.game) else None,
        "unfinished": tally.cut_off + tally.stuck,
        "arises": {
            labels.setting(topic.split("."))
            if topic.startswith("rulings.")
            else wording.topic_name(topic): share
            for topic, share in found.arises().items()
            if "." not in topic.removeprefix("rulings.")
        },
    }


def rules_digest(issue: Issue) -> str:
    pieces = [(each.cells, own.count) for own in issue.sets.values() for each in own.pieces]
    return sha256(repr((issue.game.rules, pieces)).encode()).hexdigest()


def _settings(slot: Slot, labels: Labels, called: list[str]) -> Iterator[tuple[str, str]]:
    """Each that has a value, in words."""
    inner = list(slot.children())
    if inner and any(each.container or isinstance(each.path[-1], str) for each in inner):
        for each in inner:
            name = each.value.get("name") if isinstance(each.value, dict) else ""
            step = (
                labels.setting(each.pattern)
                if each.pattern[-1] != "*"
                else in_language(name or "", labels.lang)
            )
            if not each.is_phrase:
                yield from _settings(each, labels, [*called, step or _entry(each, labels)])
    elif slot.value and (slot.is_written or "*" not in slot.pattern):
        values = slot.value if isinstance(slot.value, list) else [slot.value]
        yield " › ".join(called), ", ".join(labels.choice(slot.pattern, each) for each in values)


def _entry(slot: Slot, labels: Labels) -> str:
    step = str(slot.path[-1])
    is_by_players = labels.names(slot.pattern[:-1]) == "players" and step.isdigit()
    return labels.found("players=N").replace("N", step) if is_by_players else step
