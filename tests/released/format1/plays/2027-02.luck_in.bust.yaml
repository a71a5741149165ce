issue: 2027-02
# Two 1s are doubles, but the ogre comes first.
format: 1
players: [{ja: あおい, en: Aoi}, {ja: はると, en: Haruto}]
start: {banked: [12, 20], seat: 2}
turns:
  - 1 1
expect:
  scores: [12, 10]
  turns: [{rules: [big_ogre]}]
