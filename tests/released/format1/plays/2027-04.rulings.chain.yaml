issue: 2027-04
# Square 26 leads back to 24, whose points are not won.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [22, 18]}
turns:
  - 4
expect:
  turns: [{to: 24, points: 0, rules: [back]}]
