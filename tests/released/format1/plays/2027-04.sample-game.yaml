issue: 2027-04
# A whole game between bots, printed as sample-game.pdf.
format: 1
players:
  - {ja: あおい, en: Aoi}
  - {ja: はると, en: Haruto}
  - {ja: ゆい, en: Yui}
start: {seat: 1}
turns:
  - 5
  - 6
  - 2
  - 6
  - 2
  - 5
  - 1
  - 5
  - 1
  - 5
  - 5
  - 5
  - 3
  - 6
  - 6
  - 1
  - 4
  - 6
  - 5
  - 3
  - 2
  - 6
  - 1
  - 5
  - 6
  - 1
  - 2
  - 2
  - 4
  - 3
  - 6
  - 6
expect:
  winners: [2]
  scores: [14, 17, 14]
