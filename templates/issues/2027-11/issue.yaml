format: 1

kicker: {ja: りすの冬じたく, en: Squirrel Them Away!}
title: {ja: どんぐりかるた, en: Acorn Karuta}
logo: {ja: "*どんぐり*/かるた"}
tagline: {ja: ねらった札にどんぐりを置く、秋のかるた, en: "Stake your acorns, then be quick"}
series: {ja: きせつのあそび箱, en: The Seasonal Play Box}
number: 11
month: 2027-11
cover_pieces: {table: "かき きのこ きつね+どんぐり 赤とんぼ うさぎ さんま / いちょう おにぎり+どんぐり *くり* りす すず虫"}
released: 2027-10-25
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
terms: personal
age: 4
minutes: 15
mascot:
  name: {ja: りすのクルミ, en: Kurumi the squirrel}
  art: squirrel
  face: squirrel_face

rules:
  players: {min: 3, max: 6}
  values:
    acorns: 3   # What each player puts on the cards.
    left: 3     # The game ends when so many cards are left.
  scoring:
    lines:
      cards: {name: {ja: 取った札, en: Cards taken}, each: 1, of: grabbing}
      acorns: {name: {ja: どんぐり, en: Acorns}, each: 2, unit: {ja: 個, en: ""}, of: acorns}
      baskets:
        name: {ja: 秋のかご, en: Baskets}
        each: 2
        unit: {ja: 組, en: ""}
        note: {ja: みのり・いきもの・けしきの札がそろうと、かごがひと組, en: "A basket is a Food, an Animal and a Sight"}

things:
  - {name: {ja: はさみ, en: Scissors}, note: {ja: 切り取ります, en: To cut the cards}}
decks:
  grabbing: {name: {ja: 取り札, en: Picture cards}, cards: cards.csv, size: karuta, layout: grabbing}
  reading: {name: {ja: 読み札, en: Verse cards}, cards: cards.csv, size: karuta, layout: reading}
tokens:
  acorns:
    size: 24
    colour: brown
    pieces:
      - {name: {ja: どんぐり, en: Acorn}, picture: acorn, count: 18}

score_sheet:
  lines:
    cards: {frame: frame_card}
    acorns: {picture: acorn}
    baskets: {picture: [chestnut, owl, maple_leaf], frame: frame_basket}
  scenery: [mushroom, acorn, hedgehog, ginkgo, owl, maple_leaf]

book:
  sections: [opening, contents, story, components, setup, play, scoring, questions, card_list]
