format: 1
issue: 2027-02
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
turns:
  - 3 2 -> roll, 6 3 -> roll, 4 4 -> bank
  - 3 4 -> roll, 6 1
  - 4 2 -> roll, 4 4 -> bank
  - 1 1
  - 4 6 -> roll, 5 5 -> bank
  - 1 3
expect:
  finished: true
