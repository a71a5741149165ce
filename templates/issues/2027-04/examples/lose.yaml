# The dropped dumpling costs 2.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [12, 14], points: [0, 5], seat: 2}
turns:
  - 3
expect:
  turns: [{to: 17, points: 3, rules: [lose]}]
