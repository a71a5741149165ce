# A large picture over its name.
size: poker
parts:
  - {box: [3.5, 3.5, 56, 81], fill: <colour>/9, edge: <colour>, edge_width: 1.2, radius: 4}
  - box: [6.5, 7, 50, 74.5]
    stack:
      - {picture: <picture>, padding: 1.5, share: 11}
      - {text: <name>, size: 20, bold: true, colour: white, fill: <colour>, radius: 3, padding: 1, wrap: false, share: 3}
      - {text: <text>, size: 10, share: 4}
  - {box: [5.5, 5.5, 13, 13], text: <value>, size: 20, bold: true, colour: <colour>, shape: circle, fill: white, edge: <colour>, edge_width: 0.8, padding: 1.4, wrap: false}
