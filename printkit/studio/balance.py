"""Bots' games under today's rules, beside those under the rules before."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from time import monotonic
from typing import Annotated, Any, Literal

from msgspec import Meta

from printkit.compose.wording import Wording
from printkit.issue.load import Issue
from printkit.play.balance import Study
from printkit.play.guard import MAX_TURNS
from printkit.play.simulation import BotRun, Playing
from printkit.play.squares import minutes_within, trail_of
from printkit.problems import BadInput, CheckFailed, problem
from printkit.rules.scenes import word
from printkit.rules.settings import check_player_count, in_language
from printkit.rules.sides import check_sides
from printkit.studio.errands import Order, Progress, errand_of, send
from printkit.studio.labels import Labels, labels_for
from printkit.studio.menus import Menu, Menus
from printkit.studio.project import Visit
from printkit.studio.slots import Slot, top_slot

Figures = dict[str, Any]
_SEED = "studio"
"""Before and after are played on the same deals, whatever becomes of the issue's own seed."""
_SECONDS, _USUAL_GAMES = 16, 1000
"""With no count asked for, play ends at whichever comes first."""
_OVERTIME = 1.4
"""Allowed for reaching the count of the run that this one is compared with."""


def balance(
    visit: Visit,
    *,
    players: int,
    games: Annotated[int, Meta(ge=0, le=1_000_000)],
    bot: Literal["random", "greedy", "search"],
) -> dict[str, Any]:
    """With 0 `games`, as many as can be played in a short wait."""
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
    if before and before["title"] and before["played"] < games:
        before = None  # The original can be played again, as often as this one.
    runs = [issue]
    if not before and issue.folders.issues[1:]:
        with suppress(BadInput):
            parent = order.access.open(issue.folders.issues[1])
            _check_seats(parent, players)
            runs += [parent] * (rules_digest(parent) != rules)
    for each in runs:
        _check_seats(each, players)
    most, seconds = games or _USUAL_GAMES, float("inf") if games else _SECONDS
    if before and not games and before["played"] <= most:
        most, seconds = before["played"], seconds * _OVERTIME
    planned = [BotRun.of(each, (bot,) * players, _SEED, most) for each in runs]
    now, *others = (
        _figures(Study(each, run, playing.tally()), order.say) | {"asked": asked}
        for each, run, playing in zip(runs, planned, _abreast(planned, seconds, progress), strict=True)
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


def _abreast(runs: list[BotRun], seconds: float, progress: Progress) -> list[Playing]:
    """A game of each in turn, so that all have had the same deals when the time is up."""
    playing, began, told = list(map(Playing, runs)), monotonic(), 0.0
    for played in range(1, runs[0].games + 1):
        if not sum(each.play_one() for each in playing):
            break
        spent = monotonic() - began
        if spent >= seconds and (played % 10 == 0 or played < 50):
            break
        if spent > told + 0.2:
            progress(min(0.99, max(played / runs[0].games, spent / seconds)))
            told = spent
    return playing


def _figures(found: Study, say: str) -> Figures:
    issue, tally, players = found.issue, found.tally, found.tally.players
    if not tally.games:
        raise CheckFailed(problem("never_ends", turns=MAX_TURNS))
    scores, rules = (
        tally.sides.totals(tally.mean_score),
        top_slot(issue.source, issue.game.rules_type).child("rules"),
    )
    labels = labels_for(issue.details.family, say)
    menus, wording = Menus(issue, labels), Wording(issue, say, "none")
    return {
        "rules": rules_digest(issue),
        "title": "",
        "settings": dict(_settings(rules, labels, cache(menus.of), [])),
        "games": tally.games,
        "played": tally.games + tally.cut_off,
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
        "times": dict(_times(found, wording, labels, menus)),
        "arises": {
            labels.found(f"arises={topic}") or labels.setting(topic.split(".")): share
            for topic, share in found.arises().items()
            if topic.startswith("rulings.") and share
        },
    }


def _times(found: Study, wording: Wording, labels: Labels, menus: Menus) -> Iterator[tuple[str, float]]:
    """How often in a game each special rule applies, and each of the family's that has a name."""
    tally, words = found.tally, wording.entries("words")
    for rule in found.issue.game.special_rules():
        yield wording.topic_name(rule.id), tally.per_game(tally.fired[rule.id])
    for kind, count in tally.noted.most_common():
        own = menus.said(word(f"local_{kind}")) if f"local_{kind}" in words else ""
        if name := own or labels.found(f"arises={kind}"):
            yield name, tally.per_game(count)


def rules_digest(issue: Issue) -> str:
    pieces = [(each.cells, own.count) for own in issue.sets.values() for each in own.pieces]
    return sha256(repr((issue.game.rules, pieces)).encode()).hexdigest()


def _settings(
    slot: Slot, labels: Labels, menu: Callable[[str], Menu], called: list[str]
) -> Iterator[tuple[str, str]]:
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
                yield from _settings(each, labels, menu, [*called, step or _entry(each, labels, menu)])
    elif slot.value and (slot.is_written or "*" not in slot.pattern):
        values = slot.value if isinstance(slot.value, list) else [slot.value]
        names = menu(labels.names(slot.pattern) or labels.names((*slot.pattern, "*")))
        said = (names.get(str(each)) or labels.choice(slot.pattern, each) for each in values)
        yield " › ".join(called), ", ".join(said)


def _entry(slot: Slot, labels: Labels, menu: Callable[[str], Menu]) -> str:
    step, names = str(slot.path[-1]), labels.names(slot.pattern[:-1])
    if names == "players" and step.isdigit():
        return labels.found("players=N").replace("N", step)
    return menu(names).get(step, step)
