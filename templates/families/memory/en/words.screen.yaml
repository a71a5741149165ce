# For play on screen, in the studio.
misses_to_go: misses left
cards_seen: "{% if cards %}You have turned up {{ cards | listed(', ', ' and ') }}. {% endif %}"
ask_turn: "{{ word('cards_seen', cards=cards) }}Which will you turn up{{ ' next' if cards }}?"
ask_peek: "{{ word('cards_seen', cards=cards) }}Which will you peek at?"
ask_next: "{{ word('cards_seen', cards=cards) }}What now?"
choice_more: Turn another
choice_go_on: Go on
choice_keep: Keep it
choice_give: "Give it to {{ name }}"
choice_peek: Peek
