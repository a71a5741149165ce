# A word or a question, large, for a party game.
size: poker
parts:
  - {box: [3, 3, 57, 82], fill: <colour>, radius: 4}
  - {box: [4.6, 13, 53.8, 70.4], fill: white, radius: 2.6}
  - {box: [6, 4.2, 51, 8], text: <deck>, size: 11, bold: true, colour: white, wrap: false}
  - box: [6.5, 15.5, 50, 56.5]
    stack:
      - {picture: <picture>, share: 4}
      - {text: <name>, size: 28, bold: true, wrap: false, share: 3}
      - {text: <text>, size: 12, share: 3, when: name}
      - {text: <text>, size: 19, bold: true, share: 4, unless: name}
  - {box: [26.5, 72, 10, 10], picture: <motif>, unless: value}
  - {box: [20.5, 73, 22, 8.5], text: <value>, size: 15, bold: true, colour: white, fill: <colour>, radius: 5, padding: 0.6, wrap: false}
