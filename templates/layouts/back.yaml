# The theme's pattern runs off every edge, so a cut that is a little out does not show.
size: poker
parts:
  - {fill: pattern}
  - box: [10.5, 23, 42, 42]
    shape: circle
    fill: white
    edge: <deck>
    edge_width: 3
    padding: 6
    stack:
      - {picture: <motif>, share: 2}
      - {text: <deck>, size: 12, bold: true, colour: <deck>, wrap: false}
