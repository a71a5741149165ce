# An issue may have its own words for these.
suit: "{{ 'colour' if rules.deck.own and rules.deck.suit_column in ('colour', '色') else 'suit' }}"
trumps: trumps
card_points: in cards
card_total: "{{ word('points', points=total) }}"
column_rule: "**Cards taken**: {{ 'each scores its number' if column in ('value', '数') else 'add up the points printed on them' }}{{ word('letter_values', but=()) }}"

side: "{{ 'team' if rules.partners else 'player' }}"
way: "{{ {'left': 'to the left', 'right': 'to the right', 'across': 'across the table', 'none': 'not at all'}[way] }}"
zone_trick: trick
weak_to_strong: Stronger to the right →
trick_with_trumps: "trick (trumps: {{ suit }})"
hand_left: "{{ name }} still holds"
under_card: "{{ name }}"
taker: "**{{ name }}**"
bid_of: "{{ name }}’s bid"
before_passing: "{{ name }} passes these"
after_passing: and gets these
side_scores: "{{ names | listed(' & ') }}: {{ word('points', points=points) }}"
nth_deal: "Round {{ number }}"
target_reminder: Colour them in as you take them
tricks_unit: tricks
bid_and_points: bid / pts

noted_led: "{{ name }} leads {{ card }}."
noted_followed: "{{ name }} {{ 'holds ' ~ suit ~ ', so must play one, and chooses' if rules.follow in ('suit', 'beat') else 'plays' }} {{ card }}."
noted_discarded: "{{ name }} {{ 'has no ' ~ suit ~ ', and ' if is_void }}plays {{ card }}."
noted_trumped: "{{ name }} {{ 'has no ' ~ suit ~ ', and ' if is_void }}plays a trump, {{ card }}."
noted_played_free: "{{ name }} plays {{ card }}, which may be played at any time."
noted_reversed: "With {{ card }} in the trick, the ranks are reversed."
noted_won_trick: >-
  {% if how == 'free' %}{{ card }} wins{% elif how == 'suit' %}The strongest card of the {{ word('suit') }} led is {{ card }}
  {%- else %}The strongest trump is {{ card }}{% endif -%}
  , so **{{ name }}** takes the trick{% if points %} ({{ word('card_total', total=points) }}){% endif %}.
noted_won_last_trick: "{{ name }} takes the last trick."
noted_drew: "Everybody draws, {{ name }} first."
noted_passed: "Everybody passes {{ word('count', n=rules.passing.cards, one='card') }} {{ word('way', way=way) }}."
noted_chose_trumps: "{{ name }} chooses {{ suit }} as trumps."
noted_bid: >-
  {{ name }} {% if barred is not none %}is last, and may not say {{ barred }}, which would make the bids add up. So {{ name }} {% endif %}bids {{ bid }}.
noted_all_bid: "The bids are {% for who, bid in bids %}{{ bid }} for {{ who }}{{ ', ' if not loop.last }}{% endfor %}."
noted_dealt: "{{ name }} gathers the cards, shuffles and deals."
noted_played_on: It is a tie, so one more round is played.
noted_scored: >-
  {{ side | listed(' and ') }}: {% for item in items %}{{ word('item_' ~ item.kind, item=item, cards=cards) }}, {% endfor -%}
  for **{{ word('points', points=points) }}**.
item_tricks: "{{ word('count', n=item.taken, one='trick') }}"
item_cards: >-
  {% for name, count in cards if cards | length < 4 %}{{ name }} ×{{ count }}{{ ' and ' if not loop.last }}
  {%- else %}{{ word('card_total', total=item.taken) }} {{ word('card_points') }}{% endfor %}
item_exact: "exactly {{ word('card_total', total=item.taken) }}"
item_over: "too many with {{ word('card_total', total=item.taken) }}"
item_first_trick: the first trick
item_last_trick: the last trick
item_made: "a bid of {{ item.bid }} made{{ ' with ' ~ item.taken if item.taken != item.bid }}"
item_missed: "a bid of {{ item.bid }} missed{{ ' with ' ~ item.taken if not (game.per_trick or rules.scoring.table) }}"
item_nil_made: "a bid of {{ item.bid }} made"
item_nil_missed: "a bid of {{ item.bid }} missed"
item_swept_others: which is all of them
item_swept_minus: which is all of them
item_swept_by_other: and another took them all

when_won_trick: you win a trick
when_won_with_trump: you win a trick with a trump
when_won_last_trick: you win the last trick
when_led: you play the card that sets a trick’s {{ word('suit') }}
when_followed: you follow the {{ word('suit') }} that was led
when_discarded: you play a card that is neither of the {{ word('suit') }} led nor a trump
when_trumped: you play a trump on a lead of another {{ word('suit') }}
when_made_bid: you make your bid
when_missed_bid: you miss your bid

house_checked: Check these after each card. After the last card of a trick, first see who has won it.
house_among_equals: "Among equals, it is the first, counting from {{ word('who_next') }}."
who_next: "{{ 'the next player round the table' if game.can_turn_round else 'the player on your left' }}"
who_previous: "{{ 'the previous player round the table' if game.can_turn_round else 'the player on your right' }}"
