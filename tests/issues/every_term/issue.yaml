# Every effect and every condition of card_track's vocabulary, in one game.
extends: 2019-01
rules:
  special:
    small_step: {name: ちょこっと！, when: {total: [5, 9]}, then: offer_forward, cards: 2}
    big_step: {name: おおまた！, when: {standing: trailing}, then: offer_sum}
    reach: {name: てをのばせ！, when: {rank: 7}, then: take_ahead, cards: 2}
    beg: {name: ちょうだい！, when: {suit: S, die: [1, 2]}, then: take_from_other, other: leader}
    share: {name: おすそわけ！, when: {standing: leading, colour: red}, then: give_card, other: trailer}
    trade: {name: とりかえっこ！, when: {rank: Q}, then: swap_cards}
    switch: {name: いれかわり！, when: {rank: J}, then: swap_places}
    slide: {name: すべりだい！, when: {colour: black, die: 6}, then: move_on}
    home: {name: ふりだし！, when: {rank: K}, then: return_to_start}
    again: {name: もういちど！, when: {shows: 3, die: 3}, then: extra_turn}
