# A heart on a heart: the three cards of the pile, and the one drawn.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {ring: 5H 2S, pile: KC 9D 8H, seat: 2}
turns:
  - -> draw
expect:
  scores: [0, -4]
  rules: [oink]
