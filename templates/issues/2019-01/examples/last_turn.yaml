# The goal is 7H, and then 9D.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}, {ja: ゆい, en: Yui}]
start:
  tracks: 6S . 3C . 9D 7H .
  pawns: [7, 4, 2]
  hands: [JK]
  seat: 2
turns:
  - 4 5 -> 4
  - 1 6 -> 6
expect:
  turns:
    - {to: 6, took: [7H], rules: []}
    - {to: 5, took: [9D], rules: []}
  scores: [10, 7, 9]
