# 5, then 8 doubled.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [12, 20]}
turns:
  - 2 3 -> roll, 4 4 -> bank
expect:
  scores: [33, 20]
  rules: [luck_in]
