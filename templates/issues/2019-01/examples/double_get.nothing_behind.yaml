# Only the start is behind the ace.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start:
  tracks: AS 10H . QD 6C 9H 4S JK
  pawns: [3, 0]
  seat: 2
turns:
  - 1 2 -> 1
expect:
  turns:
    - {to: 1, took: [AS], rules: [double_get]}
  scores: [0, 1]
