issue: 2019-01
# The rival takes the joker, so the player rolls once more and he stays.
format: 1
players: [{ja: あおい, en: Aoi}]
solo: easy
start:
  round: 2
  tracks: . 4S 9H . 6D JK
  pawns: [1, 4]
turns:
  - 1 5 -> 1
  - 1 3 -> 1
expect:
  turns:
    - {seat: 1, took: [4S]}
    - {seat: 2, took: [JK]}
    - {seat: 1, took: [9H]}
  finished: true
  scores: [13, 10]
  winners: [1]
