issue: 2027-02
# 10, 11 and 8 bring 58 to 87, which is enough.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [84, 58], seat: 2}
turns:
  - 4 6 -> roll, 6 5 -> roll, 3 5 -> bank
expect:
  scores: [84, 87]
  winners: [2]
