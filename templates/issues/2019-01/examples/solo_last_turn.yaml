# The rival has the joker, so the player rolls once more and he stays.
format: 1
players: [{ja: あおい, en: Aoi}]
solo: easy
start:
  round: 2
  tracks: . 4S 9H . 6D QC .
  pawns: [1, 7]
  hands: ["", JK]
turns:
  - 2 5 -> 2
expect:
  turns:
    - {seat: 1, took: [9H]}
  finished: true
  scores: [9, 10]
