# A round token.
size: 25
parts:
  - {fill: <colour>}
  - {box: [1.6, 1.6, 21.8, 21.8], shape: circle, fill: white}
  - box: [4.3, 4.3, 16.4, 16.4]
    stack:
      - {picture: <picture>, share: 5}
      - {text: <value>, size: 30, bold: true, colour: <colour>, wrap: false, share: 3}
      - {text: <name>, size: 16, bold: true, wrap: false, share: 3, unless: [picture, value]}
      - {text: <text>, size: 8, share: 3}
