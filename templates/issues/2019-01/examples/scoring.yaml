# 1 + 4 + 7 + 9, then 1 + 3, two 10s and a joker: 40 points.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start:
  round: 2
  tracks: "."
  turns_left: 0
  hands: [AS 4H 7C 9D JH KS 10S 10H JK, 2C 5D 6S 8H QC 10D JK]
expect:
  finished: true
  scores: [40, 33]
  prizes: [40000, 33000]
  winners: [1]
