# The warbler is worth 5.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [6, 3], points: [2, 0]}
turns:
  - 2
expect:
  turns: [{to: 8, points: 7, rules: [gain]}]
