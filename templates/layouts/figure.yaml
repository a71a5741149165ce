# A piece that stands: its picture over its name.
size: 30x40
parts:
  - {fill: <colour>/12}
  - box: [1.5, 1.5, 27, 37]
    stack:
      - {picture: <picture>, share: 8}
      - {text: <value>, size: 24, bold: true, colour: <colour>, wrap: false, share: 3}
      - {text: <name>, size: 12, bold: true, wrap: false, share: 2}
      - {text: <text>, size: 8, share: 3}
