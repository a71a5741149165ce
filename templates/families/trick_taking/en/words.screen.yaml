# For play on screen, in the studio.
seat_hand: "{{ name }}{% if bid is not none %} (won {{ tricks }}, bid {{ bid }}){% elif tricks %} (won {{ tricks }}){% endif %}"
last_trick_seen: The last trick
ask_play: Which card will you play?
ask_pass: "Choose {{ word('count', n=left, one='card') }} to pass {{ 'across' if way == 'across' else 'to the ' ~ way }}."
ask_trumps: "What will be {{ word('trumps') }}?"
ask_bid: How many tricks do you bid?
bid_offered: "{{ word('count', n=bid, one='trick') }}"
