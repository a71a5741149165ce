# Second to arrive, but richer on the way.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [39, 39], points: [12, 8], arrived: [2, 1]}
expect:
  scores: [16, 14]
  winners: [1]
