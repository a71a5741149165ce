# The spade may not go on a spade, but the diamond may.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {ring: 5H 2C, pile: 3H 7S, hands: [QS 6D]}
turns:
  - -> 6D
expect:
  scores: [-1, 0]
