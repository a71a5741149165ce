# かるた's 取り札: a picture, and the verse's first letter.
size: karuta
parts:
  - {box: [2.6, 2.6, 46.8, 67.8], fill: <colour>/10, edge: <colour>, edge_width: 1.4, radius: 2.5}
  - {box: [5, 21, 42, 40], picture: <picture>}
  - {box: [27.6, 4.6, 19.8, 19.8], text: <letter>, size: 42, bold: true, shape: circle, fill: white, edge: <colour>, edge_width: 1.1, padding: 1.8}
  - {box: [5, 5.4, 19, 6.4], text: <value>, size: 10, bold: true, colour: white, fill: <colour>, radius: 3.2, padding: 0.9, wrap: false}
  - {box: [5, 61.2, 42, 7.6], text: <name>, size: 11, bold: true, colour: <colour>, wrap: false, when: picture}
  - {box: [6, 26, 40, 41], text: <name>, size: 24, bold: true, vertical: true, unless: picture}
