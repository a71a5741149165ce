"""What every game shares: cards, dice, seeded streams, the table, scores and scenes."""
