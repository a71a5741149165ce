# A 6 is more than the three cards that are left.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}, {ja: ゆい, en: Yui}]
start:
  tracks: 5D KH . 4C . 9S JK
  pawns: [3, 5, 0]
turns:
  - 6 1 -> 6
expect:
  turns:
    - {to: 7, took: [JK], rules: []}
  scores: [10, 0, 0]
