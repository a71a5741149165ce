# Square 17 leads back to 14, whose points are not won.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [16, 11]}
turns:
  - 1
expect:
  turns: [{to: 14, points: 0, rules: [back]}]
