# Both pawns stay on square 6.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [3, 6]}
turns:
  - 3
expect:
  turns: [{to: 6, pawns: [6, 6]}]
