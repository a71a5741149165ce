# For play on screen, in the studio.
last_bids_seen: The last bids
ask_bid: "On offer: {{ cards | listed(', ', ' and ') }}. What will you bid?"
ask_prize: Which will you take?
