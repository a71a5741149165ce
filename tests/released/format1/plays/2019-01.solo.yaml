issue: 2019-01
# Taking the 6 makes a gap, so the rival's 4 carries him on to the 2.
format: 1
players: [{ja: あおい, en: Aoi}]
solo: normal
tracks: KC 6H 5S 4D 2C 7S JK
turns:
  - 2 4 -> 2
expect:
  turns:
    - {seat: 1, to: 2, took: [6H]}
    - {seat: 2, to: 5, took: [2C]}
  scores: [6, 22]
