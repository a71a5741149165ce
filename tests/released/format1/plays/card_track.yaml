format: 1
issue: 2019-01
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
deal: {seed: hatsuyume}
turns:
  - 2 4 -> 2
  - 4 4 -> 4
  - 1 6 -> 1
  - 2 6 -> 2
  - 6 3 -> 6
  - 1 4 -> 4
  - 4 5 -> 5
  - 1 5 -> 5
  - 2 1 -> 2
  - 3 5 -> 5
  - 5 6 -> 5
  - 5 3 -> 5
  - 6 1 -> 1
  - 2 6 -> 2
  - 4 2 -> 4
  - 3 3 -> back
  - 4 6 -> 6
  - 6 6 -> 6
  - 5 1 -> 5
  - 6 6 -> back
  - 5 2 -> 5
  - 4 2 -> 2
  - 6 6 -> 6
  - 5 3 -> 3
expect:
  finished: true
