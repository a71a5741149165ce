# Doubles, but no card to step back to.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start:
  tracks: . . 6D 7C KS 5H 8D JK
  pawns: [1, 2]
  seat: 2
turns:
  - 2 2 -> 2
expect:
  turns:
    - {to: 4, took: [7C], rules: []}
  scores: [0, 7]
