# A queen does not match a 2.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
tracks: 9S QH 5D 7C JK
turns:
  - 2 6 -> 2
expect:
  turns:
    - {to: 2, took: [QH], rules: []}
  scores: [2, 0]
