first_player: whoever last got New Year money
card_is: Every one is a relative’s house.
prize: New Year money
prize_in_text: New Year money
