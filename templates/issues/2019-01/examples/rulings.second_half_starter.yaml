# Seat 3 moves last and seat 2 trails, but seat 1 starts again.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}, {ja: ゆい, en: Yui}, {ja: そうた, en: Sota}]
start:
  tracks: ["2D . 7C . . .", 6H 9C 4D JK]
  pawns: [4, 5, 2, 6]
  hands: [9H, 3S, 5C, JK]
  seat: 3
  turns_left: 1
turns:
  - 1 4 -> 1
  - 1 2 -> 2
expect:
  turns:
    - {round: 1, seat: 3, took: [7C]}
    - {round: 2, seat: 1, took: [9C]}
  scores: [18, 3, 12, 10]
