"""A turn of a race, as keyed sentences."""

from collections.abc import Iterator, Sequence

from printkit.games.race.turn import Standings
from printkit.rules.house_rules import house_sentence
from printkit.rules.model import Turn
from printkit.rules.scenes import Label, Word, word


def sentences(turn: Turn[Standings], names: Sequence[Label]) -> Iterator[Word]:
    before = turn.before
    name, goal, roll = names[before.seat], before.track.goal, sum(turn.facts("rolled")[0]["dice"])

    def at(square: int) -> Word:
        return word(
            "the_start" if square == 0 else "the_goal" if square == goal else "the_square", number=square
        )

    for event in turn.events:
        facts = event.facts
        match event.topic:
            case kind if kind.startswith("house."):
                yield house_sentence(kind, event.rule, facts, names)
            case _ if event.kind == "fired" and event.rule != "roll_again":
                pass
            case "stayed":
                yield word("tell_stayed", name=name, roll=roll, left=goal - before.pawns[before.seat])
            case "moved":
                path = facts["path"]
                key = "bounced" if goal in path[:-1] else "overshot" if len(path) < roll else "moved"
                key = "stopped" if "must_stop" in turn.rules else key
                yield word(f"tell_{key}", name=name, roll=roll, square=at(path[-1]), excess=goal - path[-1])
            case "jumped":
                yield word(
                    "tell_back" if facts["end"] < facts["start"] else "tell_on", square=at(facts["end"])
                )
            case "rulings.chain":
                yield word("tell_chain")
            case "will_rest" | "roll_again" | "arrived":
                yield word(f"tell_{event.topic}", name=name, **facts)
            case "scored":
                points = facts["points"]
                key = "gained" if points > 0 else "nothing_to_lose" if points == 0 else "lost"
                yield word(f"tell_{key}", name=name, points=abs(points), is_all=abs(points) < facts["asked"])
            case "met":
                key = "shared" if facts["start"] == facts["end"] else "bumped"
                yield word(f"tell_{key}", name=names[facts["seat"]], square=at(facts["end"]))
            case "rested":
                yield word("tell_rested", name=names[facts["seat"]])
