# 7, then 8, then 6: 21 beans.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [10, 14]}
turns:
  - 3 4 -> roll, 6 2 -> roll, 2 4 -> bank
expect:
  scores: [31, 14]
