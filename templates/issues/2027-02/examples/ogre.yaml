# The 17 in hand are lost, and the box is safe.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [31, 20], seat: 2}
turns:
  - 4 6 -> roll, 5 2 -> roll, 1 4
expect:
  scores: [31, 20]
  rules: [ogre]
