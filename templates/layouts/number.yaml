# A large number, with small ones in the corners for a fanned hand. None is upside down: 6 would be 9.
size: poker
parts:
  - {box: [3, 3, 57, 82], fill: <colour>, radius: 4}
  - {box: [6.5, 17, 50, 54], fill: white, radius: 12}
  - {box: [5.5, 5, 20, 11], text: <value>, size: 26, bold: true, colour: white, align: left, wrap: false}
  - {box: [37.5, 72, 20, 11], text: <value>, size: 26, bold: true, colour: white, align: right, wrap: false}
  - {box: [47, 5.5, 10, 10], picture: <motif>, shape: circle, fill: white, padding: 1.2}
  - {box: [6, 72.5, 10, 10], picture: <motif>, shape: circle, fill: white, padding: 1.2}
  - box: [9, 19.5, 45, 49]
    stack:
      - {picture: <picture>, share: 6}
      - {text: <value>, size: 110, bold: true, colour: <colour>, wrap: false, share: 6, unless: picture}
      - {text: <name>, size: 16, bold: true, wrap: false, share: 2}
      - {text: <text>, size: 9, share: 3}
