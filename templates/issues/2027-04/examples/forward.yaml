# Square 9 sends the pawn on three.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [8, 3]}
turns:
  - 1
expect:
  turns: [{to: 12, rules: [forward]}]
