# The breeze on square 15.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [12, 6]}
turns:
  - 3
expect:
  turns: [{to: 15, rules: [roll_again]}]
