"""Reading an issue's folder and play files, with the place of every value."""
