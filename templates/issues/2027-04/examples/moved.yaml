# A plain square.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [0, 0]}
turns:
  - 3
expect:
  turns: [{to: 3, rules: []}]
