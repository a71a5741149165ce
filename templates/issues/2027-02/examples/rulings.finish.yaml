# Reaching the goal does not end the game.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [75, 40]}
turns:
  - 2 5 -> bank
expect:
  scores: [82, 40]
  finished: false
