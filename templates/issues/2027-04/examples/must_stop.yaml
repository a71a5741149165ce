# A 5 from square 16 stops on the bridge.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {pawns: [12, 16], seat: 2}
turns:
  - 5
expect:
  turns: [{to: 19, rules: [must_stop]}]
