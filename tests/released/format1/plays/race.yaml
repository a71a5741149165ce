format: 1
issue: 2027-04
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
turns:
  - 4
  - 4
  - 2
  - 4
  - 5
  - 4
  - 2
  - 6
  - 6
  - 3
  - 4
  - 6
  - 6
  - 5
  - 4
  - 4
expect:
  finished: true
