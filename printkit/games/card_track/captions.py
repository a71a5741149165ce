"""A turn on a track of cards, as keyed sentences."""

from collections.abc import Iterator, Sequence
from typing import Any

from printkit.games.card_track.settings import CardTrackRules
from printkit.games.card_track.state import Layout
from printkit.rules.model import Turn
from printkit.rules.scenes import Label, Word, word


def sentences(
    rules: CardTrackRules, turn: Turn[Layout], names: Sequence[Label], is_solo: bool
) -> Iterator[Word]:
    before, chose = turn.before, turn.facts("chose")[0]
    name, goal = names[before.seat], before.goal()
    if before.turns_left is not None and goal:
        yield word("tell_goal", card=before.track[goal])
    key = "left_die" if turn.facts("rival") else "chose" if chose["choice"].isdigit() else "rolled"
    yield word(f"tell_{key}", name=name, **chose)
    for kind, rule, facts in turn.events:
        special = rules.special.get(rule)
        match kind:
            case "fired" if special:
                yield word("tell_offer" if special.is_offer else "tell_fired", special=special)
            case "moved":
                yield _moved(facts)
            case "stayed":
                yield word("tell_nothing_ahead" if goal else "tell_nothing_left")
            case "took" if special:
                yield word(f"tell_{special.then}", name=name, card=facts["card"])
            case "placed" if special and special.then == "return_to_start":
                yield word("tell_return_to_start")
            case "placed" if facts["seat"] != before.seat:
                yield word("tell_swap_places", name=name, other=names[facts["seat"]])
            case "handed":
                yield word(
                    "tell_handed",
                    card=facts["card"],
                    giver=names[facts["giver"]],
                    taker=names[facts["taker"]],
                )
            case "extra_turn":
                yield word("tell_extra_turn", name=name)
            case "blocked" if special and special.is_offer:
                yield word("tell_no_offer", special=special, is_behind=facts["reason"] == "nothing_behind")
            case "blocked":
                yield word(f"tell_but_{facts['reason']}")
            case "took_joker":
                yield word("tell_rivals_last" if is_solo else "tell_last_turns")
            case "round_ended" if facts["over"] or is_solo:
                yield word("tell_round_ended", round=before.round)
            case "round_ended":
                yield word("tell_next_round", round=before.round, name=names[facts["starter"]])


def _moved(facts: dict[str, Any]) -> Word:
    steps, distance = len(facts["path"]), facts["path"][-1] - facts["start"]
    key = "moved" if facts["exact"] else "back_to_goal" if distance < 0 else "stopped_at_goal"
    return word(
        f"tell_{key}", steps=steps, card=facts["card"], is_back=distance < 0, skips=abs(distance) > steps
    )
