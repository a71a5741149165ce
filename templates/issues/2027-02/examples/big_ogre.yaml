# Half of 31 is lost, rounded down.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [31, 20]}
turns:
  - 3 5 -> roll, 1 1
expect:
  scores: [16, 20]
  rules: [big_ogre]
