# Only one point is there to lose.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [16, 12], points: [1, 0]}
turns:
  - 1
expect:
  turns: [{to: 17, points: 0, rules: [lose]}]
