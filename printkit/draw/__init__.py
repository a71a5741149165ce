"""Cards, dice, pawns, art and scenes on a canvas."""
