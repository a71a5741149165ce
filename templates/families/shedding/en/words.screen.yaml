# For play on screen, in the studio.
seat_hand: "{{ name }}{% if place %} (place {{ place }}){% elif has_passed %} (passed){% elif passes is not none %} (passes left: {{ passes }}){% endif %}"
table_to_beat: "{{ word('zone_table') }}{% if name %} ({{ name }}){% endif %}{{ ', ranks reversed' if is_reversed }}{{ ', suits locked' if is_locked }}"
cards_to_go: cards left
passes_to_go: passes left
cards_owed: to draw
ask_play: What will you play?
ask_no_card: You have nothing to play.
ask_return: "{{ name }} gave you {{ cards | listed(', ', ' and ') }}. Which card will you give back?"
ask_suit: "Which {{ word('suit') }} comes next?"
ask_change: Which card will you change?
ask_swap: Who will you swap hands with?
ask_draw_from: Whose hand will you draw from?
choice_draw: Draw
choice_stop: That is all
choice_take: "Take a {{ word('pile') }}"
choice_in_place_of: In its place
