# Three cards are counted over six squares.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start:
  tracks: . 6C . . 4H . 9D QS 5S JK
  pawns: [4, 1]
  seat: 2
turns:
  - 3 5 -> 3
expect:
  turns:
    - {to: 7, took: [9D], rules: []}
  scores: [0, 9]
