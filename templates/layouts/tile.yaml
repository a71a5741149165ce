# A square token.
size: 25
parts:
  - {fill: <colour>}
  - {box: [1.6, 1.6, 21.8, 21.8], radius: 1.5, fill: white}
  - box: [3, 3, 19, 19]
    stack:
      - {picture: <picture>, share: 5}
      - {text: <value>, size: 30, bold: true, colour: <colour>, wrap: false, share: 3}
      - {text: <name>, size: 16, bold: true, wrap: false, share: 3, unless: [picture, value]}
      - {text: <text>, size: 8, share: 3}
