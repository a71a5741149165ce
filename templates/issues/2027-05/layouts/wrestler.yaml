# The fold is on the left. The drawings fill the shape that is cut out.
size: 45x54
parts:
  - {fill: <colour>/12}
  - {picture: <picture>}
  - {box: [33, 0.8, 11.2, 11.2], text: <value>, size: 19, bold: true, colour: white, shape: circle, fill: <colour>, padding: 0.7}
