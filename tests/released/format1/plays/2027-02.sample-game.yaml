issue: 2027-02
# A whole game between bots, printed as sample-game.pdf.
format: 1
players:
  - {ja: あおい, en: Aoi}
  - {ja: はると, en: Haruto}
  - {ja: ゆい, en: Yui}
start: {seat: 1}
turns:
  - 4 4 -> roll, 5 2 -> bank
  - 4 6 -> roll, 6 2 -> roll, 4 4 -> bank
  - 4 6 -> roll, 4 3 -> roll, 6 4 -> bank
  - 2 2 -> roll, 3 1
  - 4 5 -> roll, 3 6 -> bank
  - 6 4 -> roll, 5 1
  - 1 6
  - 2 2 -> roll, 6 5 -> roll, 1 2
  - 2 2 -> roll, 1 4
  - 2 3 -> roll, 2 1
  - 1 6
  - 5 4 -> roll, 1 1
  - 1 2
  - 1 2
  - 2 2 -> roll, 4 3 -> roll, 3 3 -> bank
  - 4 5 -> roll, 2 1
  - 3 3 -> roll, 5 1
  - 6 1
  - 4 3 -> roll, 2 6 -> roll, 5 1
  - 3 4 -> roll, 1 1
  - 4 5 -> roll, 3 3 -> bank
  - 4 2 -> roll, 6 6 -> bank
  - 3 1
  - 3 5 -> roll, 2 1
  - 2 5 -> roll, 4 2 -> roll, 4 5 -> bank
  - 6 5 -> roll, 3 5 -> roll, 6 6 -> bank
  - 5 4 -> roll, 4 6 -> bank
  - 4 5 -> roll, 2 1
  - 2 4 -> roll, 4 2 -> roll, 2 6 -> bank
expect:
  winners: [2]
  scores: [78, 92, 87]
