"""The family: its model, with its checks, its bot, and what the book says of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.family import word
from printkit.games.memory import scenes, screen
from printkit.games.memory.advice import Adviser
from printkit.games.memory.play import MemoryPlay, State
from printkit.games.memory.traits import value_name
from printkit.problems import problem

_LONGEST_SIDE, _MOST_BOXES, _GAMES_ON_A_SHEET, _MOST_NAMED = 26, 30, 4, 8
_HARMLESS = ("gain", "lose", "miss_turn", "reverse")


class Memory(MemoryPlay):
    led_by_advice = True
    tells_moves = False

    @cached_property
    def events(self) -> tuple[str, ...]:  # type: ignore[override]
        choices = {"risk": ("went_on", "stopped", "lost"), "gift": ("gave",)}
        return ("matched", "missed", *choices.get(self.rules.again, ()))

    @cached_property
    def rehearsal(self) -> pk.Rehearsal:
        """The settings tell all this, which random games would take long to show."""
        powers = self.rules.powers.values()
        found = [f"found_{each.then}" for each in powers] + ["found_points" for each in powers if each.points]
        took = () if self.rules.again == "risk" else ("took",)
        return pk.Rehearsal((*self.events, *took, *found, "game_over"), 0, not self.rules.misses, [], 0)

    def faults(self) -> Iterator[pk.Problem]:
        if faults := list(self._card_faults()):
            yield from faults
            return
        if self.size[1] > _LONGEST_SIDE:
            yield problem("grid_size", key=("columns",), high=_LONGEST_SIDE)
            return
        for name, rule in self.rules.special.items():
            if rule.enabled and rule.then == "shuffle" and rule.who:
                yield problem("unused_by_effect", key=("special", name, "who"), name="who", effect=rule.then)
            if rule.enabled and (rule.when.reads_dice or rule.when.picked):
                yield problem("impossible_conditions", key=("special", name, "when"))
            if rule.enabled and rule.then in ("steal", "swap") and rule.zone == "kept":
                yield problem("unknown_value", key=("special", name, "zone"), name=rule.zone, known="won")
        yield from super().faults()

    def _card_faults(self) -> Iterator[pk.Problem]:
        rules, pack, matcher, scorer = self.rules, self.pack, self.matcher, self.scorer
        roles = {("match", "wild"): matcher.wild, ("match", "by_rank"): matcher.by_rank}
        roles |= {("powers", name): pack.named([name]) for name in rules.powers}
        for first, second in combinations(roles, 2):
            if roles[first] & roles[second]:
                yield problem("two_powers", key=second, name=".".join(second), other=".".join(first))
        if not matcher.has_match(card for card in pack.cards if card not in matcher.wild):
            yield problem(
                "nothing_matches", key=("match",) if rules.match != type(rules.match)() else ("deck",)
            )
        if scorer.kind and len(scorer.kinds) < 2:
            yield problem("one_kind", key=("scoring", "sets", "of"), name=rules.scoring.sets.of)
        if not (scorer.match or scorer.kind or any(scorer.worth.values())):
            yield problem("nothing_scores", key=("scoring",))

    def effects_for(self, rule: pk.HouseRule) -> Collection[str]:
        """Cards may change hands only in whole matches, unless each scores by itself."""
        if self.rules.misses:
            return "extra_turn", "miss_turn", "reverse", "shuffle"
        by_match, size = self.scorer.match or self.scorer.kind, self.rules.match.cards
        steals = () if by_match and rule.then == "steal" and rule.count % size else ("steal",)
        goes_anyway = (
            self.rules.again == "always" and not self.rules.most_goes and rule.when.event == "matched"
        )
        return (*_HARMLESS, *(() if goes_anyway else ("extra_turn",)), *steals, "swap", "shuffle")

    @cached_property
    def _adviser(self) -> Adviser:
        return Adviser(self)

    def advise(self, view: State, values: Sequence[Any]) -> list[float]:
        return self._adviser.worths(view, values)

    def recall(self, seat: int) -> pk.Recall | None:
        """The last of a list serves the seats after it."""
        bots = self.rules.bots
        latest, fading = (each[: seat + 1][-1] if each else None for each in (bots.remember, bots.forget))
        return None if latest is None and not fading else pk.Recall(latest, fading or 0)

    def read_position(self, written: Any, players: int) -> State:
        state = super().read_position(written, players)
        plain = [card for zone in (state.held, *state.won) for card in zone]
        wrong = {
            "turned": bool(state.turned),
            "won": any(card in self.powers for card in plain),
            "kept": any(card not in self.powers for zone in state.kept for card in zone),
        }
        for name in (name for name, is_wrong in wrong.items() if is_wrong):
            raise pk.BadInput(problem("misplaced_cards", key=(name,), name=name))
        state.over = state.over or not self.matcher.has_match(state.table)
        return state

    def rulings(self) -> list[str]:
        rules = self.rules
        matter = {
            "hopeless": rules.match.can_stop_short,
            "all_wild": sum(card in self.matcher.wild for card in self.pack.cards) >= rules.match.cards,
            "lost": rules.again == "risk",
            "tie": rules.players.max > 1 and not rules.misses,
        }
        return [name for name, matters in matter.items() if matters]

    def scene_for(self, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Scene:
        return self.with_moved(pk.Scene(scenes.go_scene(self, turn, viewpoint)), turn, viewpoint)

    def table_scenes(self, view: pk.SeatView[State]) -> list[pk.Scene]:
        return screen.table_scenes(self, view)

    def question(self, view: pk.SeatView[State], values: Sequence[Any]) -> pk.Label:
        cards = [pk.piece_name(view.turn.before.table[n]) for n in scenes.turned_cells(view.turn)]
        key = "turn" if isinstance(values[0], pk.Cell) else "peek" if type(values[0]) is tuple else "next"
        return "" if view.turn.rules else word(f"ask_{key}", cards=cards)

    def choice_steps(self, view: pk.SeatView[State], value: Any) -> list[pk.Group]:
        if isinstance(value, pk.Player) and not view.turn.rules:
            return [pk.Group((), word("choice_give", name=view.name(value)))]
        return []

    def oddness(self, turn: pk.Turn[State], topics: Collection[str]) -> int:
        """A lesson comes alone, in cards that lie close together on a table that is still full."""
        state, columns = turn.before, self.size[0]
        cells = scenes.turned_cells(turn)
        down, across = (
            max(each) - min(each) for each in zip(*(divmod(n, columns) for n in cells), strict=True)
        )
        asides = {
            each for each in turn.topics - set(topics) if each.startswith(("found_", "lost", "game_over"))
        }
        is_wild = "matched" in topics and any(state.table[n] in self.matcher.wild for n in cells)
        is_cut_short = self.rules.again == "always" and "matched" in topics and not turn.after.run
        is_unwise = False
        for facts in turn.facts("gave"):
            takings = (self.scorer.collected(each.won[facts["taker"]]) for each in (state, turn.after))
            is_unwise = len({min(each, default=0) for each in takings}) > 1
        emptiness = 8 * state.table.count(None) // len(state.table)
        return int(3 * down + across + emptiness + 20 * (len(asides) + is_wild + is_cut_short + is_unwise))

    def figures(self, seed: str) -> dict[str, pk.Scene]:
        return super().figures(seed) | scenes.figures(self, seed)

    def score_rows(self) -> tuple[pk.ScoreLine, ...]:
        """Boxes to mark: for the misses against the game, or else for the matches if only they score."""
        rules, scorer, rows = self.rules, self.scorer, super().score_rows()
        is_a_count = (
            scorer.match == 1
            and not any(scorer.worth.values())
            and len(self.score(self.unpacked(1), 0).lines) == 1
        )
        boxes = rules.misses or is_a_count * len(self.matcher.sorts(self.pack.cards)) // rules.match.cards
        if not 0 < boxes <= _MOST_BOXES:
            return tuple(map(self._pictured, rows))
        reminder = word("miss_boxes" if rules.misses else "match_boxes")
        return tuple(
            pk.ScoreLine(
                word("nth_game", number=n + 1),
                reminder=reminder,
                unit="",
                boxes=boxes,
                id="game",
                sample=scenes.a_match(self, n),
                kind="note" if rules.misses else "points",
            )
            for n in range(_GAMES_ON_A_SHEET)
        )

    def _pictured(self, line: pk.ScoreLine) -> pk.ScoreLine:
        samples = {
            "taken": scenes.a_match(self, 0),
            "sets": tuple(self.scorer.kinds.values())[:3],
            "kept": pk.sample(self.powers, 0),
        }
        return replace(line, sample=samples.get(line.id, line.sample))

    def facts(self) -> dict[str, Any]:
        rules, pack, matcher, scorer = self.rules, self.pack, self.matcher, self.scorer
        ranks = list(dict.fromkeys(pack.rank[card] for card in matcher.unmatched))
        is_by_rank = sum(pack.rank[card] in ranks for card in pack.kinds) == len(matcher.unmatched)
        unmatched = map(pack.rank_name, ranks) if is_by_rank else map(pk.piece_name, matcher.unmatched)
        return super().facts() | {
            "cards": len(pack.cards),
            "columns": self.size[0],
            "rows": self.size[1],
            "same": [each.name for each in matcher.same],
            "different": [each.name for each in matcher.different],
            "numbers": self._numbers(),
            "by_rank": pack.told(rules.match.by_rank),
            "wild": pack.told(rules.match.wild),
            "unmatched": named if len(named := list(unmatched)) <= _MOST_NAMED else [],
            "always_clears": matcher.always_clears,
            "powers": [(pack.told([name]), power) for name, power in rules.powers.items()],
            "is_a_plain_sum": not (
                rules.scoring.miss
                or rules.scoring.streak
                or rules.special
                or rules.use_head_starts
                or any(each.points for each in self.powers.values())
            ),
            "per_match": scorer.match,
            "per_card": scorer.card,
            "card_points": [(name, points) for name, _, points in pack.value_rows(rules.scoring.cards)],
            "set_kinds": [
                value_name(pack, scorer.kind, card) for card in scorer.kinds.values() if scorer.kind
            ],
        }

    def _numbers(self) -> list[tuple[pk.Label, int]]:
        """What cards count as in a sum or a run, where that is not printed on them."""
        pack, match, matcher = self.pack, self.rules.match, self.matcher
        given = [(pack.told([name]), number) for name, number in match.numbers.items()]
        aside = pack.named(match.numbers) | matcher.wild | matcher.by_rank | set(matcher.unmatched)
        counted = (card for card in matcher.sort if card not in aside and not pack.is_own and card.suit)
        lettered = {card.rank: card.number for card in counted if not card.rank.isdigit()}
        return [*lettered.items(), *given] if match.sum or match.run else []
