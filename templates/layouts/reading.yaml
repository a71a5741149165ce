# かるた's 読み札: the verse runs down, a column for each of its spaces, under its first letter.
size: karuta
parts:
  - {box: [2.6, 2.6, 46.8, 67.8], edge: <colour>, edge_width: 1.4, radius: 2.5}
  - {box: [4.3, 4.3, 43.4, 64.4], edge: <colour>/45, edge_width: 0.25, radius: 1.2}
  - {box: [34.8, 5.2, 12, 12], text: <letter>, size: 23, bold: true, colour: white, shape: circle, fill: <colour>, padding: 1.2}
  - {box: [5.4, 5.6, 10, 10], picture: <picture>}
  - {box: [6, 18.3, 40, 49.3], text: <text>, size: 18, bold: true, vertical: true, valign: top}
  - {box: [6, 18.3, 40, 49.3], text: <name>, size: 18, bold: true, vertical: true, valign: top, unless: text}
