# For play on screen, in the studio.
cards_taken: Cards taken
ask_die: "You rolled {{ dice | listed(', ', ' and ') }}. How will you move?"
choice_die: "Move {{ die }}"
choice_stay: You stay put
