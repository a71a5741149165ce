"""The page design of each document: blocks are laid out, broken into pages and painted."""
