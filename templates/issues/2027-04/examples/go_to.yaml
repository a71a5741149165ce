# The bus goes from 4 to 11.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [1, 3]}
turns:
  - 3
expect:
  turns: [{to: 11, rules: [go_to]}]
