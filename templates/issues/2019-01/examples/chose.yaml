# The larger die is not always the better one.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
tracks: 9S 4H 7D KC 2S 8C 6H JK
turns:
  - 3 5 -> 3
expect:
  turns:
    - {to: 3, took: [7D], rules: []}
  scores: [7, 0]
