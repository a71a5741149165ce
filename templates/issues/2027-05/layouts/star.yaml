# Its name tells a gold star from a white one where there is no colour.
size: 26
parts:
  - {fill: <colour>}
  - {box: [1.6, 1.6, 22.8, 22.8], shape: circle, fill: white}
  - {box: [6.5, 2.6, 13, 13], picture: <picture>}
  - {box: [6, 15, 14, 7], text: <name>, size: 11, bold: true, wrap: false}
