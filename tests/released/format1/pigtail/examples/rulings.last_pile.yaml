# The ring's last card does not match, so three cards are left over.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {ring: AC, pile: 10S 4D, hands: [2H 6H 9C, JD 3S]}
turns:
  - -> draw
expect:
  scores: [-3, -2]
  winners: [2]
