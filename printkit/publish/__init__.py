"""Making an issue's files: the library behind the commands."""
