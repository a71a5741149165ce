# Every column of a spreadsheet: the kind, up to four numbers under their headings, and a line of flavour.
size: poker
parts:
  - {box: [3, 3, 57, 82], fill: <colour>, radius: 4}
  - {box: [4.6, 16.5, 53.8, 66.9], fill: white, radius: 2.6}
  - {box: [5.5, 4.2, 52, 11.5], text: <name>, size: 19, bold: true, colour: white, wrap: false, unless: value}
  - {box: [17, 4.2, 40.5, 11.5], text: <name>, size: 19, bold: true, colour: white, wrap: false, when: value}
  - {box: [5.3, 4.4, 10.8, 10.8], text: <value>, size: 20, bold: true, colour: <colour>, shape: circle, fill: white, padding: 1.1, wrap: false}
  - {box: [18.5, 18, 26, 27], picture: <picture>}
  - {box: [19, 19, 25, 25], text: <name>, size: 14, bold: true, colour: <colour>, shape: circle, fill: <colour>/12, padding: 2, wrap: false, unless: picture}
  - {box: [6, 18, 12, 13], fill: <colour>, radius: 2.2, when: stat1}
  - {box: [6.5, 18.4, 11, 5], text: <stat1_name>, size: 7.5, bold: true, colour: white, wrap: false}
  - {box: [6.5, 23.2, 11, 7.2], text: <stat1>, size: 20, bold: true, colour: white, wrap: false}
  - {box: [45, 18, 12, 13], edge: <colour>, radius: 2.2, when: stat2}
  - {box: [45.5, 18.4, 11, 5], text: <stat2_name>, size: 7.5, bold: true, colour: <colour>, wrap: false}
  - {box: [45.5, 23.2, 11, 7.2], text: <stat2>, size: 20, bold: true, colour: ink, wrap: false}
  - {box: [6, 32, 12, 13], fill: <colour>/14, radius: 2.2, when: stat3}
  - {box: [6.5, 32.4, 11, 5], text: <stat3_name>, size: 7.5, bold: true, colour: ink, wrap: false}
  - {box: [6.5, 37.2, 11, 7.2], text: <stat3>, size: 20, bold: true, colour: ink, wrap: false}
  - {box: [45, 32, 12, 13], fill: <colour>/14, radius: 2.2, when: stat4}
  - {box: [45.5, 32.4, 11, 5], text: <stat4_name>, size: 7.5, bold: true, colour: ink, wrap: false}
  - {box: [45.5, 37.2, 11, 7.2], text: <stat4>, size: 20, bold: true, colour: ink, wrap: false}
  - {box: [6.2, 45.8, 50.6, 5.4], text: <kind>, size: 9, bold: true, colour: white, fill: <colour>, radius: 2.7, wrap: false}
  - box: [6.2, 52.2, 50.6, 30.2]
    when: kind
    stack:
      - {text: <text>, size: 11, fill: <colour>/9, radius: 2, padding: 1.2, share: 20}
      - {fill: <colour>/9, radius: 2, share: 20, unless: text}
      - {text: {ja: "<line1_name>：<line1>", en: "<line1_name>: <line1>"}, size: 9, share: 9}
      - {text: {ja: "<line2_name>：<line2>", en: "<line2_name>: <line2>"}, size: 9, share: 9}
      - {text: <flavour>, size: 7.5, colour: <colour>, share: 7}
  - box: [6.2, 46.4, 50.6, 36]
    unless: kind
    stack:
      - {text: <text>, size: 11, fill: <colour>/9, radius: 2, padding: 1.2, share: 20}
      - {fill: <colour>/9, radius: 2, share: 20, unless: text}
      - {text: {ja: "<line1_name>：<line1>", en: "<line1_name>: <line1>"}, size: 9, share: 9}
      - {text: {ja: "<line2_name>：<line2>", en: "<line2_name>: <line2>"}, size: 9, share: 9}
      - {text: <flavour>, size: 7.5, colour: <colour>, share: 7}
