issue: 2019-01
# The pawn stands beyond the last card.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}, {ja: ゆい, en: Yui}]
start:
  round: 2
  tracks: QC 5S . 7H . . .
  pawns: [7, 6, 3]
  hands: [JK]
  seat: 2
turns:
  - 2 3 -> 2
expect:
  turns:
    - {to: 4, took: [7H], rules: []}
  scores: [10, 7, 0]
