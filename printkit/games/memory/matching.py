"""Which cards make a match, and whether any is left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from printkit import family as pk
from printkit.caches import cached_property
from printkit.games.memory.settings import MemoryRules
from printkit.games.memory.traits import Trait, trait

Sorts = tuple[int, ...]
"""Cards by their sorts. Two cards are of one sort if no match can tell them apart."""
_REMEMBERED = 50_000


class _Sort(NamedTuple):
    same: tuple[str, ...] = ()
    different: tuple[str, ...] = ()
    number: int | None = None
    own_rank: str = ""
    is_wild: bool = False


class Matcher:
    """`sort` has every card that has no power."""

    def __init__(self, rules: MemoryRules, pack: pk.Pack, powered: Iterable[Any]) -> None:
        self._match, self._pack, self._all_wild = rules.match, pack, rules.rulings.all_wild == "match"
        match = self._match
        self.same = [trait(pack, each, ("match", "same")) for each in self._same()]
        self.different = [trait(pack, each, ("match", "different")) for each in match.different]
        self.wild = pack.named(match.wild, ("match", "wild"))
        self.by_rank = pack.named(match.by_rank, ("match", "by_rank"))
        self.number = pack.number.copy()
        given, renumbered = pack.values(match.numbers, ("match", "numbers")), pack.named(match.numbers)
        self.number |= {card: given[card] for card in renumbered}
        aside = set(powered)
        sorts = {card: self._sort_of(card) for card in pack.kinds if card not in aside}
        self._sorts = list(dict.fromkeys(sorts.values()))
        self.sort = {card: self._sorts.index(each) for card, each in sorts.items()}
        self._numbers = sorted({each.number for each in self._sorts if each.number is not None}) or [0]
        self.is_hopeful = lru_cache(_REMEMBERED)(self._is_hopeful)
        self.is_match = lru_cache(_REMEMBERED)(self._is_match)
        self._has_match = lru_cache(_REMEMBERED)(lambda sorts: any(self.endings((), sorts)))

    def _same(self) -> tuple[str, ...]:
        if self._match.same is not None:
            return self._match.same
        if self._match.sum or self._match.run:
            return ()
        is_named = self._pack.is_own and all("name" in card.cells for card in self._pack.kinds)
        return ("name" if is_named else "rank",)

    def _sort_of(self, card: Any) -> _Sort:
        def values(traits: list[Trait]) -> tuple[str, ...]:
            return tuple(each.of[card] for each in traits)

        if card in self.wild:
            return _Sort(is_wild=True)
        sort = _Sort(values(self.same), values(self.different))
        if card in self.by_rank:
            return sort._replace(own_rank=self._pack.rank[card])
        return sort._replace(number=self.number[card]) if self._match.sum or self._match.run else sort

    def sorts(self, cards: Iterable[Any]) -> Sorts:
        """Of those that are cards with no power."""
        sort = self.sort
        return tuple([sort[card] for card in cards if card in sort])

    def _is_match(self, sorts: Sorts) -> bool:
        is_all_wild = all(self._sorts[each].is_wild for each in sorts)
        is_enough = len(sorts) >= self._match.cards and (self._all_wild or not is_all_wild)
        return is_enough and self._can_make(sorts, len(sorts))

    def _is_hopeful(self, sorts: Sorts) -> bool:
        """Whether more cards could make a match of these, whatever is left on the table."""
        match = self._match
        sizes = range(max(len(sorts) + 1, match.cards), (match.largest if match.sum else match.cards) + 1)
        return any(self._can_make(sorts, size) for size in sizes)

    def _can_make(self, sorts: Sorts, size: int) -> bool:
        """With free cards, as wild ones are, to bring them up to that size."""
        plain = [self._sorts[each] for each in sorts if not self._sorts[each].is_wild]
        if len({(each.same, each.own_rank) for each in plain}) > 1:
            return False
        if any(
            len(set(values)) < len(plain) for values in zip(*(each.different for each in plain), strict=True)
        ):
            return False
        if self._pack.is_own and plain and "" in plain[0].same:
            return False
        if not plain or plain[0].own_rank or not (self._match.sum or self._match.run):
            return True
        numbers, free = [each.number for each in plain if each.number is not None], size - len(plain)
        if len(numbers) < len(plain):
            return False
        if self._match.run:
            return len(set(numbers)) == len(numbers) and max(numbers) - min(numbers) < size
        return free * self._numbers[0] <= self._match.sum - sum(numbers) <= free * self._numbers[-1]

    def endings(self, turned: Sorts, pool: Sequence[int]) -> Iterator[Sorts]:
        """Each way to make a match of these with more from the pool, which is sorted."""
        for n, sort in enumerate(pool):
            if n and sort == pool[n - 1]:
                continue
            if self.is_match(longer := (*turned, sort)):
                yield (sort,)
            elif self.is_hopeful(longer):
                yield from ((sort, *rest) for rest in self.endings(longer, pool[n + 1 :]))

    def has_match(self, cards: Iterable[Any]) -> bool:
        return self._has_match(tuple(sorted(self.sorts(cards))))

    @cached_property
    def _counts(self) -> Counter[int]:
        return Counter(self.sorts(self._pack.cards))

    @cached_property
    def unmatched(self) -> list[Any]:
        """The cards that are in no match at all."""
        pools = {sort: sorted((self._counts - Counter([sort])).elements()) for sort in self._counts}
        alone = {sort for sort, pool in pools.items() if not any(self.endings((sort,), pool))}
        return [card for card, sort in self.sort.items() if sort in alone]

    @cached_property
    def always_clears(self) -> bool:
        """Whether it is certain that every card is taken, in whatever order the matches are found."""
        counts, match = self._counts, self._match
        if match.most or self.wild:
            return False
        if not (match.sum or match.run or match.different):
            return not (self.unmatched or any(count % match.cards for count in counts.values()))
        if match.cards > 2:
            return False
        partners = {sort: {other for other in counts if self.is_match((sort, other))} for sort in counts}

        def is_even(sort: int) -> bool:
            """Its partners pair among themselves, or else with as many of the likes of it."""
            mine, *others = (partners[other] for other in partners[sort] or [sort])
            count, other_count = (sum(counts[each] for each in side) for side in (mine, partners[sort]))
            is_closed = bool(mine) and all(each == mine for each in others)
            return is_closed and (count % 2 == 0 if sort in partners[sort] else count == other_count)

        return all(map(is_even, counts))
