issue: 2019-01
# A whole game between bots, printed as sample-game.pdf.
format: 1
players:
  - {ja: あおい, en: Aoi}
  - {ja: はると, en: Haruto}
  - {ja: ゆい, en: Yui}
deal: {seed: hatsuyume, number: 1}
turns:
  - 2 6 -> 6
  - 6 6 -> 6
  - 5 6 -> 6
  - 1 4 -> 4
  - 2 5 -> 5
  - 3 4 -> 4
  - 4 4 -> 4
  - 5 6 -> 5
  - 3 5 -> 3
  - 6 3 -> 3
  - 1 3 -> 1
  - 5 4 -> 4
  - 2 5 -> 5
  - 2 6 -> 6
  - 2 4 -> 2
  - 3 6 -> 3
  - 1 6 -> 1
  - 3 3 -> 3
  - 2 3 -> 3
  - 6 6 -> 6
  - 6 4 -> 6
  - 2 4 -> 2
  - 4 2 -> 4
  - 6 1 -> 6
  - 2 2 -> back
  - 2 1 -> 1
  - 2 3 -> 2
  - 6 4 -> 4
  - 4 3 -> 4
  - 2 4 -> 4
  - 5 1 -> 5
  - 4 2 -> 2
expect:
  winners: [1]
  scores: [57, 56, 55]
