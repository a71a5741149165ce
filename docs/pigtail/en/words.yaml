oink: Oink!
same: "{{ rules.match }}"
pile: The pile
drew: Drawn
played: From the hand
taken: Taken
hand: Cards in hand
hand_reminder: −1 for each card
choice_draw: Draw
