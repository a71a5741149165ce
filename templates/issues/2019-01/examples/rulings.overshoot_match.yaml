# A 5 passes the goal, which is a 5.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}, {ja: ゆい, en: Yui}]
start:
  tracks: 3C . 9S 5H .
  pawns: [5, 2, 0]
  seat: 2
turns:
  - 5 1 -> 5
expect:
  turns:
    - {to: 4, took: [5H, 9S], rules: [double_get]}
  scores: [0, 14, 0]
