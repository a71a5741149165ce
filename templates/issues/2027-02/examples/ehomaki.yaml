# 9 and 3 more, then 7.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [12, 20], seat: 2}
turns:
  - 4 5 -> roll, 3 4 -> bank
expect:
  scores: [12, 39]
  rules: [ehomaki]
