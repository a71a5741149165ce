"""What each document says, as data with the place where it was typed. Nothing here draws."""
