first_player: whoever last saw a flower
