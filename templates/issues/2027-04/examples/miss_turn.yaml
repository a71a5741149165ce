# The nap on square 13.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [1, 11], seat: 2}
turns:
  - 2
expect:
  turns: [{to: 13, rules: [miss_turn]}]
