"""What an issue can set in a `card_track` game."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import field

from printkit.problems import Problem, problem
from printkit.rules.cards import COURTS, RANKS
from printkit.rules.settings import (
    MAX_SPECIAL_RULES,
    Dice,
    Phrase,
    Rules,
    Settings,
    about,
    impossible_values,
    too_many,
)
from printkit.rules.vocabulary import CardConditions, Rank, Suit

RankWithPoints = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "J", "Q", "K"]
Points = Annotated[int, about("Points.", -99, 99, ja="点。")]

Offer = Literal["offer_back", "offer_forward", "offer_sum"]
Landing = Literal[
    "take_behind",
    "take_ahead",
    "take_from_other",
    "give_card",
    "swap_cards",
    "swap_places",
    "move_on",
    "return_to_start",
    "extra_turn",
]


class Deck(Settings, frozen=True):
    ranks: Annotated[tuple[Rank, ...], about("The ranks in the deck.", ja="道にならべるカードの数。")] = RANKS  # type: ignore[assignment]
    suits: Annotated[tuple[Suit, ...], about("The suits in the deck.", ja="道にならべるカードのマーク。")] = (
        "S",
        "H",
        "D",
        "C",
    )

    def faults(self) -> Iterator[Problem]:
        for key, values in (("ranks", self.ranks), ("suits", self.suits)):
            for value in sorted({value for value in values if values.count(value) > 1}):
                yield problem("listed_twice", key=(key,), name=value)


class Conditions(CardConditions, frozen=True):
    """All that are given must hold. The card is the one landed on."""

    die: Annotated[
        tuple[int, ...], about("The chosen die shows one of these.", ja="選んだサイコロが、この目のどれか。")
    ] = ()
    match: Annotated[
        bool,
        about(
            "The chosen die shows the number of the card landed on.",
            ja="選んだ目が、止まったカードの数と同じ。",
        ),
    ] = False


class Special(Settings, frozen=True):
    name: Annotated[Phrase, about("The rule's name in print.", ja="本にのせる名前。")]
    when: Annotated[
        Conditions, about("The conditions; all must hold.", ja="条件。すべて当てはまると起こります。")
    ]
    then: Annotated[Literal[Offer, Landing], about("The effect.", ja="効果。")]
    cards: Annotated[
        int, about("How many cards the effect moves or takes.", 1, 3, ja="進む枚数や、もらう枚数。")
    ] = 1
    other: Annotated[
        Literal["next", "leader", "trailer"],
        about("The other player in an effect that needs one.", ja="相手がいる効果で、だれを相手にするか。"),
    ] = "next"
    note: Annotated[Phrase, about("A remark printed with the rule.", ja="ルールにそえるひとこと。")] = ""
    enabled: Annotated[bool, about("false switches the rule off.", ja="false で、このルールをやめます。")] = (
        True
    )

    @property
    def is_offer(self) -> bool:
        """Offers come after the roll, and all other effects after landing."""
        return self.then.startswith("offer_")

    def faults(self) -> Iterator[Problem]:
        if self.when == Conditions():
            yield problem("no_condition", key=("when",))
        if self.is_offer:
            for name in ("die", "match", "rank", "suit", "colour"):
                if getattr(self.when, name):
                    yield problem("condition_too_early", key=("when", name), name=name, effect=self.then)
        if self.cards != 1 and self.then not in _COUNT_CARDS:
            yield problem("unused_by_effect", key=("cards",), name="cards", effect=self.then)
        if self.other != "next" and self.then not in _NEED_OTHER:
            yield problem("unused_by_effect", key=("other",), name="other", effect=self.then)


_COUNT_CARDS = ("offer_back", "offer_forward", "take_behind", "take_ahead", "move_on")
_NEED_OTHER = ("take_from_other", "give_card", "swap_cards", "swap_places")


class Scoring(Settings, frozen=True):
    cards: Annotated[
        dict[RankWithPoints, Points],
        about("Points for a card of each rank but the 10.", ja="10のほかの、カード1枚ごとの点。"),
    ]
    tens: Annotated[
        tuple[Points, ...],
        about(
            "Points for holding one, two, three and four 10s.",
            ja="10を1枚、2枚、3枚、4枚持っているときの点。",
        ),
    ]
    joker: Annotated[int, about("Points for a joker.", -99, 99, ja="ジョーカー1枚の点。")]
    yen_per_point: Annotated[
        int, about("What one point is worth, in yen.", 1, 1_000_000, ja="1点を何円と数えるか。")
    ]


class Rulings(Settings, frozen=True):
    court_match: Annotated[
        bool, about("J, Q and K match a die of 1, 2 and 3.", ja="J・Q・Kを、1・2・3の目と同じ数とします。")
    ] = False
    past_goal: Annotated[
        Literal["take", "nothing"],
        about(
            "In the last turns, what a pawn with no card ahead does.",
            ja="最後の番で、前にカードが残っていないとき。",
        ),
    ] = "take"
    overshoot_match: Annotated[
        bool,
        about(
            "A goal card reached without an exact count can match.",
            ja="ぴったりでなく着いたゴールのカードも、目と同じ数かどうかを見ます。",
        ),
    ] = True
    second_half_starter: Annotated[
        Literal["first", "next", "trailing"],
        about("Who starts each round after the first.", ja="2ラウンド目からの、最初の人。"),
    ] = "first"


class Solo(Settings, frozen=True):
    rival: Annotated[
        Phrase,
        about("Who moves by the die that the player does not choose.", ja="選ばなかったほうの目で進む相手。"),
    ]
    levels: Annotated[
        dict[Literal["easy", "normal", "hard"], Annotated[int, about("Points.", 0, 999, ja="点。")]],
        about("The rival's head start at each level.", ja="むずかしさごとに、相手がはじめから持っている点。"),
    ]

    def faults(self) -> Iterator[Problem]:
        if not self.levels:
            yield problem("too_few_values", key=("levels",), low=1)


class CardTrackRules(Rules, frozen=True, kw_only=True):
    dice: Annotated[
        Dice, about("The dice; the player moves by one of them.", ja="ふった中から、1個を選んで進みます。")
    ] = Dice(count=2)
    deck: Annotated[Deck, about("The cards, without the jokers.", ja="ジョーカーのほかに使うカード。")] = (
        Deck()
    )
    rounds: Annotated[
        int,
        about(
            "How many tracks the deck is split into; each ends in a joker.",
            1,
            4,
            ja="カードを何本の道に分けるか。どの道も、最後はジョーカーです。",
        ),
    ] = 2
    special: Annotated[
        dict[str, Special],
        about(
            "The special rules by id, in the order they apply.", ja="とくべつなルール。書いた順に起こります。"
        ),
    ] = field(default_factory=dict)
    scoring: Annotated[Scoring, about("Points.", ja="点。")]
    rulings: Annotated[
        Rulings, about("Answers to the questions that the rules leave open.", ja="もめやすいところの決まり。")
    ] = Rulings()
    solo: Annotated[
        Solo | None,
        about(
            "A duel for one player. It needs two dice.",
            ja="ひとりで、架空の相手と勝負します。サイコロは2個です。",
        ),
    ] = None

    @property
    def deck_size(self) -> int:
        return len(self.deck.ranks) * len(self.deck.suits)

    @property
    def track_length(self) -> int:
        """The cards in a track, without its joker."""
        return self.deck_size // self.rounds

    def faults(self) -> Iterator[Problem]:
        yield from too_many("special", self.special, MAX_SPECIAL_RULES)
        if self.dice.count < 2:
            yield problem("too_small", key=("dice", "count"), text=self.dice.count, low=2)
        if self.players.min < 2:
            yield problem("too_small", key=("players", "min"), text=self.players.min, low=2)
        if self.track_length < self.players.max:
            yield problem("too_few_cards", key=("deck",), cards=self.deck_size, rounds=self.rounds)
        if len(self.scoring.tens) < len(self.deck.suits):
            yield problem("too_few_values", key=("scoring", "tens"), low=len(self.deck.suits))
        for rank in self.deck.ranks:
            if rank != "10" and rank not in self.scoring.cards:
                yield problem("missing_key", key=("scoring", "cards"), name=rank)

    def impossible_conditions(self) -> Iterator[Problem]:
        dice, deck = self.dice, self.deck
        for name, rule in self.special.items():
            if not rule.enabled:
                continue
            key = ("special", name, "when")
            if wrong := impossible_values(
                key,
                rule.when,
                shows=dice.faces,
                total=dice.totals,
                die=dice.faces,
                rank=deck.ranks,
                suit=deck.suits,
            ):
                yield from wrong
            elif not self._can_hold(rule.when):
                yield problem("impossible_conditions", key=key)

    def _can_hold(self, when: Conditions) -> bool:
        numbers = {
            (COURTS if rank in COURTS else RANKS).index(rank) + 1 for rank in when.rank or self.deck.ranks
        }
        chosen = {pips for pips in when.die or self.dice.faces if not when.match or pips in numbers}
        colours = {"red" if suit in "HD" else "black" for suit in when.suit or self.deck.suits}
        return when.colour in (None, *colours) and any(
            when.fit_dice(dice) and not chosen.isdisjoint(dice) for dice in self.dice.every_roll()
        )
