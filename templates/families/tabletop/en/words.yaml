# Names of zones, pieces and places. A family adds `zone_<id>` and `choice_<label>` for its own.
zone: "{{ word_or('zone_' ~ id, id) }}"
choice: "{{ word_or('choice_' ~ label, label) }}"
zone_of: "{{ name }}’s {{ zone }}"
handed_over: "from {{ giver }} to {{ taker }}"
handed_taken: "from the {{ zone }} to {{ name }}"
handed_put: "from {{ name }} to the {{ zone }}"
handed_shown: "shown by {{ name }}"
nth_seat: "Player {{ seat }}"
zone_hands: hand
zone_discard: discard pile
zone_won: winnings
zone_bonus: special points
cell: >-
  {% if columns == 3 and rows == 3 -%}
  {{ 'top left,top,top right,left,centre,right,bottom left,bottom,bottom right'.split(',')[3 * row + column - 4] }} square
  {%- elif rows == 1 %}place {{ column }} from the left{% else %}square in row {{ row }}, column {{ column }}{% endif %}
piece_list: "{{ pieces | listed(', ', ' and ') }}"
piece_count: "{{ word('count', n=count, one={'cards': 'card', 'dice': 'die', 'tokens': 'piece'}[kind], many={'tokens': 'pieces'}.get(kind, kind)) }}"
pawn: a pawn
die_showing: "a {{ pips }}"
dice_for: "{{ 'Dice' if count > 1 else 'Die' }}"
so_many_each: "{{ count }} each"
paper: Paper
for_the_grid: To draw the grid on
own_points: Points
nth_game: "Game {{ number }}"
as_dealt: As dealt
as_shuffled: As shuffled
from_the_top: "{{ zone }}, from the top"
own_piece: "“{{ name }}”"
held_deck: "the {{ name }}"
held_things: "the “{{ name }}” pieces"
held_all_cards: the cards
held_cards: >-
  {% if pack.ranks %}{{ 'the ace to the king' if pack.ranks | length == 13 else pack.ranks | listed(', ', ' and ') -}}
  {% for suit in pack.suits if pack.suits | length < 4 %}{{ ' of ' if loop.first else ' and ' }}{{ word('suit_name', suit=suit) }}s{% endfor -%}
  {% if pack.without %} (without {{ pack.without | listed(', ', ' and ') }}){% endif -%}
  {% else %}{{ pack.cards | listed(', ', ' and ') }}{% endif %}{{ (' and ' if pack.cards else '') ~ word('count', n=pack.jokers, one='joker') if pack.jokers else '' }}

# Cards as settings name them.
letter_values: >-
  {% for rank, number in game.pack.letters.items() if rank not in but %}{{ ' (' if loop.first }}{{ rank }} {{ 'is ' if loop.first }}{{ number }}{{ ')' if loop.last else ', ' }}{% endfor %}
own_numbered: "{{ name }} {{ value }}"
own_coloured: "{{ word('own_colour', colour=colour) }} {{ name }}"
own_colour: "{{ {'sky': 'sky blue', 'ink': 'black', 'paper': 'white'}.get(colour) or word_or('colour_' ~ colour, colour) }}"
whole_suit: "{{ word('suit_name', suit=suit) }}s"
cards_of_colour: "{{ 'red' if is_red else 'black' }} cards"
cards_and: "{{ names | listed(', ', ' and ') }}"
cards_or: "{{ names | listed(', ', ' or ') }}"
cards_but: "{% if others | length < 4 %}{{ name }} except {{ others | listed(', ', ' and ') }}{% else %}other {{ name }}{% endif %}"
