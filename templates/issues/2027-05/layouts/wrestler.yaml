# The fold is on the left. The drawings fill the shape that is cut out.
size: 45x54
parts:
  - {fill: <colour>/12}
  - {picture: <picture>}
  - {box: [33.5, 1, 10.5, 11.5], text: <value>, size: 19, bold: true, colour: white, radius: 2.2, fill: <colour>, padding: 0.7}
