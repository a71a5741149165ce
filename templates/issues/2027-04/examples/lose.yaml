# The runaway rice ball costs 2.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [27, 28], points: [0, 5], seat: 2}
turns:
  - 3
expect:
  turns: [{to: 31, points: 3, rules: [lose]}]
