issue: 2019-01
# The card stepped back to shows the number on the dice.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start:
  tracks: JC 9S 4H . 5D 2S QH 6C JK
  pawns: [4, 0]
turns:
  - 4 4 -> back
expect:
  turns:
    - {to: 3, took: [4H, 9S], rules: [step_back, double_get]}
  scores: [13, 0]
