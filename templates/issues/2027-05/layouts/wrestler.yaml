# The fold is on the left. The drawings fill the shape that is cut out.
size: 45x54
parts:
  - {fill: <colour>/12}
  - {picture: <picture>}
  - {box: [34.5, 1.2, 9.3, 9.3], text: <value>, size: 17, bold: true, colour: white, shape: circle, fill: <colour>, padding: 0.8}
