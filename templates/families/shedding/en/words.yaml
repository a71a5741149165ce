# An issue may have its own words for these.
suit: "{{ 'colour' if rules.deck.own and rules.deck.suit_column in ('colour', '色') else 'suit' }}"
card_rank: "{{ 'number or name' if game.has_named_ranks else 'number' if rules.deck.own else 'rank' }}"
pair: "two of the same {{ 'picture' if game.has_named_ranks else word('card_rank') }}{{ ' and colour' if rules.pairs.by == 'colour' }}"
pile: pile
pile_kind: "{{ {1: 'rising', -1: 'falling', 0: 'free'}[way] }} {{ word('pile') }}"
nth_pile: >-
  {% set ways = rules.piles.directions %}{% set way = ways[number - 1] -%}
  {{ word('pile') if ways | unique | list | length == 1 else word('pile_kind', way=way) }} {{ 'ABCDEF'[number - 1] }}
counted_cards: "{{ 'the cards that you took' ~ ('' if rules.finish.play_on else ', and those left in your hand') if rules.piles.take else 'the cards left in your hand' }}"
column_rule: "{{ 'scores its number' if column in ('value', '数') else 'scores the points printed on it' }}{{ word('letter_values', but=game.card_points | map('first') | list) }}"
card_total: "{{ word('points', points=total) }}"
table_talk: You may talk, but never show your cards or say their numbers.
level: "{{ id | capitalize }}"
local_revolution: Revolution
local_cut: Cutting
local_back: Turnabout
local_locked: Lock
local_beat_wild: Counter
local_exchanged: Exchanging cards
local_fell: Downfall
local_tunnelled: Tunnel

short_revolution: "{{ rules.climb.revolution }} or more at once reverse the ranks"
short_cut: "{{ game.powers.cut }} clears the table"
short_back: "{{ game.powers.back }} reverses the ranks until the table is cleared"
short_locked: "the same {{ word('suit') }} twice running must be kept to"
short_beat_wild: "{{ game.powers.beats_wild }} beats {{ game.wild }} played alone"
short_exchanged: "the losers give up their best cards ({{ rules.climb.exchange | listed(', ') }})"
short_fell: the last winner comes last unless first again
short_tunnelled: "a row that reaches one end goes on from the other{{ ' only' if rules.rows.tunnel == 'one_way' else ' too' }}"
titles: The winner of a round is the **tycoon**, and the last is the **pauper**.
example_revolution: The ranks turn round
example_cut: Cleared at once
example_back: Reversed for a while
example_locked: "The same {{ word('suit') }} again"
example_beat_wild: Beating the best
example_exchanged: Take, and give back
example_tunnelled: From the other end
nth_place: "{{ 'first second third fourth fifth sixth'.split()[place - 1] }}"

zone_table: table
zone_discard: discards
note_played: Played
note_drawn: Drawn
zone_taken: cards taken
weak_to_strong: Stronger to the right →
own_hand: your hand
part_of_table: part of the table
table_with_suit: "table ({{ suit }} named)"
just_played: played
before_exchange: given back
after_exchange: received
arrow_draw: draw
arrow_throw: discard
seat_scores: "{{ name }}: {{ word('points', points=points) }}"
nth_deal: "Round {{ number }}"
points_unit: "{{ 'left' if rules.together else 'pts' if game.is_scored }}"
cards_unit: left
place_unit: place

noted_played: >-
  {% set what = cards | listed(', ', ' and ') -%}
  {% if rules.play == 'piles' %}{{ name }} {{ 'then ' if is_named }}plays {{ what }} on {% if top %}{{ top }} in {% endif %}{{ word('nth_pile', number=pile) }}{{ {'back': ', going back by exactly ' ~ rules.piles.back, 'suit': ', as it is the same ' ~ word('suit')}.get(why, '') }}.
  {%- elif rules.play == 'rows' %}{{ name }} {{ 'then ' if is_named }}lays {{ what }}{% if why == 'beside' %} next to {{ top }}{% endif %}.
  {%- elif rules.play == 'climb' %}{{ 'The ranks are reversed just now. ' if is_reversed and why == 'climb' }}{{ name }} {{ 'plays' if top else 'leads' }} {{ what }}{% if top %} on {{ top | listed(', ', ' and ') }}{% endif %}.
  {%- elif why in ('suit', 'rank', 'next') %}{{ name }} plays {{ what }}, {{ 'the next rank to' if why == 'next' else 'the same ' ~ word('suit' if why == 'suit' else 'card_rank') ~ ' as' }} {{ top }}.
  {%- else %}{{ name }} plays {{ what }}{{ {'wild': ', which fits anything', 'named': ', of the ' ~ word('suit') ~ ' that was named', 'stacked': ' instead of drawing'}.get(why, '') }}.{% endif %}
noted_played_wild: >-
  {% if rules.play == 'match' %}{% if suit %}{{ name }} names {{ suit }}.{% else %}Any card may follow.{% endif %}
  {%- elif rules.play == 'rows' %}{{ name }} plays {{ joker }} in the place of {{ card }}. {{ to }} lays that card, and takes {{ joker }}.
  {%- elif rules.play == 'piles' %}Any card may follow.{% endif %}
noted_played_run: That is a run.
noted_tunnelled: The row has reached one end, so it goes on from the other.
noted_drew: "{{ name }} {{ 'cannot play, and ' if had_none }}draws {{ word('count', n=count, one='card') }}."
noted_drew_from: "{{ name }} draws a card from {{ to }}."
noted_paired: "{{ cards | listed(', ', ' and ') }} are a pair, and are discarded."
noted_unpaired: It makes no pair, so it stays in the hand.
noted_paired_after: "{{ name }} discards {{ cards | listed(', ', ' and ') }}."
noted_refilled: "{{ name }} draws {{ word('count', n=count, one='card') }}."
noted_changed: "{{ name }} changes {{ word('count', n=count, one='card') }} with the deck."
noted_reshuffled: The played cards are shuffled into a new deck.
noted_passed: "{{ name }} {{ 'cannot play' if is_refused else 'cannot play, and passes' if had_none else 'passes' }}."
noted_fell_short: That is too few, and counts as a pass.
noted_used_pass: "That leaves {{ word('count', n=left, one='pass', many='passes') }}."
noted_out_of_passes: No passes are left, so the game ends.
noted_dropped_out: "With no passes left, {{ name }} **drops out**{{ ', and lays the whole hand on the table' if rules.play == 'rows' }}."
noted_stalled: Nobody can play, so play ends.
noted_owes: "The next player faces drawing **{{ word('count', n=count, one='card') }}**."
noted_penalised: "{{ name }} {{ 'has to draw ' ~ word('count', n=count, one='card') if count else 'has nothing left to draw' }}."
noted_took: >-
  {{ name }} {{ 'cannot play, and ' if had_none }}takes {{ word('count', n=count, one='card') }} from
  {% if rules.play == 'follow' %}the table{% else %}{{ word('nth_pile', number=pile) }}{% if not rules.together %} ({{ word('card_total', total=points) }}){% endif %}{% endif %}.
noted_reversed: Turns now go the other way.
noted_skipped: "{{ name }} is skipped."
noted_goes_again: "{{ name }} goes again."
noted_gave: "{{ name }} gives {{ to }} {{ word('count', n=count, one='card') }}."
noted_threw: "{{ name }} also discards {{ word('count', n=count, one='card') }}."
noted_swapped: "{{ name }} swaps hands with {{ to }}."
noted_revolution: "**{{ word('local_revolution') }}!** The ranks are {{ 'as usual again' if is_undone else 'reversed' }}."
noted_back: The ranks turn round until the table is cleared.
noted_cut: Nobody may answer that.
noted_beat_wild: "**{{ word('local_beat_wild') }}!**"
noted_locked: "That is the same {{ word('suit') }} again, so only {{ suits | listed(', ', ' and ') }} may follow."
noted_cleared: "The table is cleared, and **{{ name }}** leads."
noted_exchanged: "{{ name }} gets {{ to }}’s {{ word('count', n=count, one='strongest card') }}, and gives back as many."
noted_one_left: "{% if rules.finish.call %}“{{ rules.finish.call | text }}”{% endif %}"
noted_went_out: "{{ name }} {{ 'has no cards left' if rules.together or rules.piles.take else 'goes out ' ~ word('nth_place', place=place) }}."
noted_fell: "{{ name }}, who won the last round, falls to {{ word('nth_place', place=place) }} place."
noted_fouled: "Going out like that is a foul, so {{ name }} is {{ word('nth_place', place=place) }}."
noted_dealt: The cards are gathered, shuffled and dealt again.
noted_counted: "That leaves {{ word('count', n=left, one='card') }}."
noted_scored: >-
  {% for who, place, points in results if game.is_scored %}{{ who }} {{ 'scores ' if loop.first }}**{{ word('points', points=points) }}**{{ '.' if loop.last else ', ' }}{% endfor %}

when_played: you play a card
when_played_wild: "you play {{ game.wild }}"
when_played_set: you play several of one rank
when_played_run: you play a run
when_went_back: "you play a card that fits only {{ 'by its ' ~ word('suit') if rules.piles.same_suit }}{{ ' or ' if rules.piles.same_suit and rules.piles.back }}{{ 'by going back' if rules.piles.back }}"
when_drew: you draw instead of playing
when_penalised: you are made to draw
when_passed: you pass
when_took: you take the cards from the table
when_cleared: the table is cleared for you to lead
when_revolution: you start a revolution
when_paired: the card that you draw makes a pair
when_unpaired: the card that you draw makes no pair
when_one_left: you are down to one card
when_went_out: you go out

house_checked: >-
  {% if rules.play == 'pairs' %}Check these after you have drawn, and discarded any pair. If one of them gives somebody a pair, that goes too.
  {%- else %}Check these at the end of a turn{{ ', after drawing' if rules.refill }}.{% endif %}
house_played: "you {{ 'discard a pair with' if rules.play == 'pairs' else 'play' }} {{ piece }}"
