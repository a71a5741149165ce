# For play on screen, in the studio.
ask_bank: "You rolled {{ dice | listed(', ', ' and ') }}, and have {{ word('points', points=at_stake) }} at stake. What now?"
choice_bank: Stop and bank
choice_roll: Roll again
