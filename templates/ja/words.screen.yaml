# For play on screen, in the studio.
own_name: あなた
choice_named: "{{ word('choice_' ~ label) if worded('choice_' ~ label) else label | replace('_', ' ') }}"
ask_choice: どれにしますか？
ask_player: だれにしますか？
ask_cell: どこにしますか？
round_in_play: "{{ word('round', round=round) or round ~ 'ラウンド目' }}"
