# The card differs from the top one in both suit and rank.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {ring: 9D 2S, pile: 4H KC}
turns:
  - -> draw
expect:
  scores: [0, 0]
