# Square 7 sends the pawn back four.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [11, 5], seat: 2}
turns:
  - 2
expect:
  turns: [{to: 3, rules: [back]}]
