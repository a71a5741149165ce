# A name, a picture, and what happens.
size: poker
parts:
  - {box: [3, 3, 57, 82], fill: <colour>, radius: 4}
  - {box: [4.6, 18, 53.8, 65.4], fill: white, radius: 2.6}
  - {box: [5.5, 4.5, 52, 12.5], text: <name>, size: 20, bold: true, colour: white, wrap: false, unless: value}
  - {box: [18, 4.5, 39.5, 12.5], text: <name>, size: 20, bold: true, colour: white, wrap: false, when: value}
  - {box: [5.3, 4.8, 11.7, 11.7], text: <value>, size: 20, bold: true, colour: <colour>, shape: circle, fill: white, padding: 1.2, wrap: false}
  - box: [6.2, 19.6, 50.6, 62.2]
    stack:
      - {picture: <picture>, padding: 1, share: 6}
      - {text: <text>, size: 16, fill: <colour>/9, radius: 2, padding: 1.5, share: 5, when: picture}
      - {picture: <motif>, padding: 1, share: 2, when: text, unless: picture}
      - {picture: <motif>, padding: 10, unless: [text, picture]}
      - {text: <text>, size: 16, padding: 1, share: 9, unless: picture}
