# 11 and 7 bring 66 to 84.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [66, 58]}
turns:
  - 5 6 -> roll, 2 5 -> bank
expect:
  scores: [84, 58]
  finished: false
