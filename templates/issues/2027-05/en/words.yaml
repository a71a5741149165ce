art_sumo_tap: Fingers tap the corners of the ring
art_sumo_down: A wrestler has fallen over
art_sumo_out: A wrestler has stepped outside the circle
