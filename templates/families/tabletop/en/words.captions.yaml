# A turn's sentences. A family adds `noted_<kind>` for what it notes, and `chosen_<label>` for a choice.
subject: "{{ name }}"
tell_noted: "{{ word('noted_' ~ kind, **facts) if worded('noted_' ~ kind) }}"
tell_pick: >-
  {% if worded('chosen_' ~ label) %}{{ word('chosen_' ~ label, name=name) }}
  {%- else %}{{ name }} chooses “{{ choices | listed(', ') }}”.{% endif %}
tell_play: "{{ name }} plays {{ pieces }} to the {{ target }}."
tell_draw: "{{ name }} draws {{ pieces }} from the {{ source }}."
tell_take: "{{ name }} takes {{ pieces }} from the {{ source }}."
tell_hand_over: "{{ name }} hands {{ pieces }} to {{ taker }}."
tell_place: "{{ name }} puts {{ pieces }} on the {{ target }}."
tell_step: "{{ name }} moves {{ pieces }} along the arrow."
tell_move: "From the {{ source }}, move {{ pieces }} to the {{ target }}."
tell_remove: "That takes {{ pieces }} out of the game."
tell_deal: "{% if count %}Everybody is dealt {{ word('piece_count', count=count, kind=kind) }}.{% else %}The whole {{ source }} is dealt out.{% endif %}"
tell_show: "{{ name }} shows {{ pieces }}."
tell_turn_up: "That turns up {{ pieces }}."
tell_peek: "{{ name }} takes a secret look at {{ pieces }}."
tell_shuffle: "The {{ source }} is shuffled."
tell_roll: "{{ name }} rolls {{ dice | listed(', ', ' and ') if dice else 'in secret' }}."
tell_count: "That makes {{ counter }} {{ number | string | replace('-', '−') }}."
noted_stayed: "{{ name }} can do nothing, and passes."
tell_nothing: "That is the end of {{ name }}’s turn."
tell_fired: "{{ word('house_fired', rule=rule) }}"
tell_blocked: But nothing comes of it this time.
tell_no_effect: But there is nothing to move.
tell_again: "{{ word('house_again', name=name) }}"
tell_rest: "{{ name }} misses a turn."
tell_resting: "{{ word('house_resting', name=name, change=change) }}"
tell_direction: Play now goes the other way round.
tell_bonus: "{{ word('house_bonus', name=name, change=change) }}"
tell_redeal: The cards are gathered, shuffled and dealt again.
tell_together: Everybody chooses in secret, and all show at once.
tell_win: "**{{ names | listed(', ', ' and ') }} {{ 'wins' if names | length == 1 else 'win' }}.**"
tell_tie: "**It is a tie.**"
tell_stuck: "Nobody can move, so **it is a tie**."
tell_over: That ends the game.
tell_success: "**The game is won!**"
tell_failure: The game is lost this time.

# The steps of the set-up.
lay_deal: >-
  {% if count %}Deal {{ word('piece_count', count=count, kind=kind) }} to each player{% else %}Deal out the whole {{ source }}, one at a time{% endif -%}
  , as their **{{ target }}**.
lay_move: "Put {{ pieces }} from the {{ source }} aside, face {{ 'up' if is_open else 'down' }}, as the **{{ target }}**."
lay_shuffle: "Shuffle the {{ source }}."
lay_show: "Show {{ pieces }} of {{ source }}."
lay_turn_up: "Show {{ pieces }} of the {{ source }}."
lay_peek: "{{ name }} takes a secret look at {{ pieces }}."
lay_roll: Roll the dice.
lay_count: ""
