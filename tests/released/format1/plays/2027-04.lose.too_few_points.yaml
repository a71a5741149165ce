issue: 2027-04
# Only one point is there to lose.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [30, 27], points: [1, 0]}
turns:
  - 1
expect:
  turns: [{to: 31, points: 0, rules: [lose]}]
