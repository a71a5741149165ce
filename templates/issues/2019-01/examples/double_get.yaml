# The card behind lies beyond a gap.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start:
  tracks: . 5S 8H . 3D KC 6S 2H JK
  pawns: [1, 4]
turns:
  - 3 1 -> 3
expect:
  turns:
    - {to: 5, took: [3D, 8H], rules: [double_get]}
  scores: [11, 0]
