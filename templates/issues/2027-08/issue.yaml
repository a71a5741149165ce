format: 1
family: roll_keep

kicker: {ja: 夜空にさかせよう, en: Make the Night Bloom!}
title: {ja: どどんと花火, en: Sky Flowers}
logo: {ja: "どどんと*花火*"}
tagline: {ja: ふって、ぬって、おすそわけ　夏のサイコロゲーム, en: "Roll, colour, and pass the spark along"}
series: {ja: きせつのあそび箱, en: The Seasonal Play Box}
number: 8
month: 2027-08
cover_pieces: {hand: "[3] [3] [5]"}
released: 2027-07-25
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
terms: personal
age: 6
minutes: 20
seed: hanabi
mascot:
  name: {ja: かわうそのドン, en: Don the otter}
  art: otter
  face: otter_face

rules:
  players: {min: 2, max: 5}
  dice: {count: 6, sides: 6}
  rolls: 2
  turns: 10
  sharing: leftovers
  first_leftovers: 1
  rows:
    peony:
      name: {ja: ぼたん, en: Peony}
      face: [1]
      colouring: true
      cells: 6
      full: 5
      picture: peony
      coloured: peony_lit
      centre: peony_middle
    heart:
      name: {ja: ハート, en: Hearts}
      face: [2, 4]
      colouring: true
      cells: 12
      full: 5
      picture: heart
      coloured: heart_lit
      centre: heart_middle
    star:
      name: {ja: 星, en: Stars}
      face: [5]
      colouring: true
      cells: 8
      full: 10
      picture: star
      coloured: star_lit
      centre: star_middle
    daisy:
      name: {ja: きく, en: Daisy}
      sets: [3]
      or_more: true
      colouring: true
      cells: 10
      full: 10
      picture: daisy
      coloured: daisy_lit
      centre: daisy_middle
    willow:
      name: {ja: やなぎ, en: Willow}
      run: 3
      or_more: true
      colouring: true
      cells: 12
      full: 5
      picture: willow
      coloured: willow_lit
      centre: willow_middle
    butterfly:
      name: {ja: ちょう, en: Butterflies}
      sets: [2, 2]
      colouring: true
      cells: 12
      full: 5
      picture: wings
      coloured: wings_lit
      centre: wings_middle
  bonuses:
    tamaya: {name: {ja: たまや～！, en: "Tamaya!"}, of: [peony, heart, star], points: 15}
    kagiya: {name: {ja: かぎや～！, en: "Kagiya!"}, of: [daisy, willow, butterfly], points: 15}

book:
  sections: [opening, series, contents, story, components, setup, play, house_rules, scoring, tips, questions, lore]
