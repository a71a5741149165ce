format: 1
family: sealed_bid

kicker: {ja: 会えるかな？, en: Meet Me There!}
title: {ja: 天の川まちあわせ, en: Milky Way Wishes}
logo: {ja: "*天の川*/まちあわせ"}
tagline: {ja: 高くとぶ？　だれかと合わせる？　七夕のカードゲーム, en: "Fly highest, or fly side by side"}
series: {ja: きせつのあそび箱, en: The Seasonal Play Box}
number: 7
month: 2027-07
cover_pieces: {table: "たんざく#2 *おりひめ* *ひこぼし* たんざく#6"}
released: 2027-06-25
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
terms: personal
age: 7
minutes: 15
seed: tanabata
mascot:
  name: {ja: かささぎのカチ, en: Kachi the magpie}
  art: magpie
  face: magpie_face

rules:
  players: {min: 2, max: 5}
  deck: {own: magpies}
  prizes: {deck: {own: stars}, at_once: 2}
  rounds: 3
  scoring:
    sets:
      meeting: {name: {ja: めぐりあい, en: Reunion}, kind: one_each, cards: [おりひめ, ひこぼし], points: 7}
      colours: {name: {ja: ささかざり, en: Garland}, kind: different_suits, cards: [たんざく], size: 3, points: 3}
  rulings: {equal_bids: draw, unclaimed: carry, tie: share}

things:
  - {name: {ja: はさみ, en: Scissors}, note: {ja: 切り取ります, en: To cut the cards}}
  - {name: {ja: えんぴつ, en: Pencil}, note: {ja: 得点を書きます, en: For the scores}}
decks:
  magpies: {name: {ja: かささぎカード, en: Magpie cards}, cards: magpies.csv, size: mini, layout: magpie, colour: deep}
  stars: {name: {ja: 星カード, en: Star cards}, cards: stars.csv, size: mini, layout: wish}

score_sheet:
  lines:
    meeting: {picture: [orihime, hikoboshi], frame: frame_heart}
    colours: {frame: frame_tag}
  scenery: [tanzaku, shooting_star, magpie_flying, white_star]

book:
  sections: [opening, series, contents, story, components, setup, play, hints, house_rules, scoring, questions]
