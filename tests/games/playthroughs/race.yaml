format: 1
issue: 2027-04
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
turns:
  - 3
  - 5
  - 1
  - 2
  - 2
  - 1
  - 4
  - 2
  - 6
  - 5
  - 5
  - 3
  - 1
  - 4
  - 5
  - 6
  - 5
  - 3
  - 4
  - 3
  - 5
  - 4
expect:
  finished: true
