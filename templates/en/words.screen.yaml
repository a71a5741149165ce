# For play on screen, in the studio.
own_name: "{{ name }}"
choice_named: "{{ word('choice_' ~ label) if worded('choice_' ~ label) else label | replace('_', ' ') }}"
ask_choice: Which will it be?
ask_player: Who will it be?
ask_cell: Where?
round_in_play: "{{ word('round', round=round) or 'Round ' ~ round }}"
