first_roll: "{{ name }} rolls {{ dice | listed(', ', ' and ') }}"
next_roll: "Then {{ dice | listed(', ', ' and ') }}"
tell_rolled: "{{ roll }}{% for each in bonuses %} (**{{ specials[each].name }}**){% endfor %} for {{ points }}."
tell_bust: "{{ roll }}: **{{ specials[rule].name }}**"
tell_turn_lost: "The {{ word('points', points=points) }} of this turn are lost."
tell_nothing_won: The turn brings nothing.
tell_bank_lost: "The {{ word('banked') }} drops from {{ before }} to {{ after }}."
tell_no_bonus: "It does not count as “{{ specials[rule].name }}”"
tell_stopped: "{{ name }} stops. {{ word('tell_banked', before=before, after=after) }}"
tell_banked: "The {{ word('banked') }} goes from {{ before }} to **{{ word('points', points=after) }}**."
tell_won: "{{ name }} wins!"
tell_last_round: Everyone else has one more turn.
tell_over: That ends the game.
