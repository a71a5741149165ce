# The first move, to a square with nothing on it.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
turns:
  - 2
expect:
  turns: [{to: 2, points: 0}]
