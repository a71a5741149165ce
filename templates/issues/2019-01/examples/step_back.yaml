# Going forward would give only the 2.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start:
  tracks: 5C 9S . . 4H QD 2C 7H JK
  pawns: [4, 3]
turns:
  - 3 3 -> back
expect:
  turns:
    - {to: 2, took: [9S], rules: [step_back]}
  scores: [9, 0]
