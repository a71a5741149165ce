"""Playing a game: replays, examples and the search for them."""
