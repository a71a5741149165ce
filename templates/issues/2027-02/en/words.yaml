unit: bean
turn_points: beans in hand
banked: box
bust: monster roll
first_player: whoever last ate a bean
