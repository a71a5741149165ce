issue: 2027-01
# A whole game between bots, printed as sample-game.pdf.
format: 1
players:
  - {ja: あおい, en: Aoi}
  - {ja: はると, en: Haruto}
  - {ja: ゆい, en: Yui}
deal: {seed: hitsuji, number: 1}
turns:
  - 2 4 -> 4
  - 2 5 -> 5
  - 3 2 -> 3
  - 6 5 -> 6
  - 6 4 -> 4
  - 2 3 -> 2
  - 2 5 -> 5
  - 1 5 -> 5
  - 2 2 -> 2
  - 4 5 -> 5
  - 4 4 -> 4
  - 4 4 -> 4
  - 1 2 -> 2
  - 1 4 -> 4
  - 2 2 -> back
  - 2 6 -> 2
  - 1 6 -> 1
  - 6 2 -> 2
  - 5 2 -> 2
  - 4 1 -> 1
  - 2 3 -> 3
  - 3 5 -> 5
  - 4 1 -> 4
  - 4 1 -> 4
  - 2 3 -> 3
  - 2 4 -> 2
  - 6 5 -> 6
  - 4 6 -> 6
  - 2 5 -> 2
  - 6 6 -> 6
  - 4 4 -> back
  - 3 3 -> 3
expect:
  winners: [3]
  scores: [58, 55, 60]
