format: 1
family: shedding

kicker: {ja: あふれるのは、だれの番？, en: Whose Turn to Get Wet?}
title: {ja: あまもりバケツ, en: Drip Drop Buckets}
logo: {ja: "あまもり*バケツ*", en: "Drip Drop / *Buckets*"}
tagline: {ja: ぽたぽたたまって、ざっぱーん！　雨の日のカードゲーム, en: "The water only rises, and somebody must empty it"}
series: {ja: きせつのあそび箱, en: The Seasonal Play Box}
number: 6
month: 2027-06
cover_pieces: {hand: "ぽつぽつ2 ざあざあ8 *にじ*", table: "しとしと4 しとしと5"}
released: 2027-05-25
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
terms: personal
age: 7
minutes: 20
seed: amamori
mascot:
  name: {ja: てるてるぼうずのテル, en: Teru the sunshine doll}
  art: teru
  face: teru_face

rules:
  players: {min: 2, max: 5}
  deck: {own: rain}
  play: piles
  hand: 4
  refill: true
  piles: {rising: 2, falling: 0, take: true}
  finish: {play_on: true}
  scoring: {by: cards, column: drops}
  deals: each
  rulings: {equal_rank: barred}

things:
  - {name: {ja: はさみ, en: Scissors}, note: {ja: 切り取ります, en: To cut the cards}}
  - {name: {ja: えんぴつ, en: Pencil}, note: {ja: 得点を書きます, en: For the scores}}
decks:
  rain: {name: {ja: 雨の日カード, en: Rainy-day cards}, cards: cards.csv, size: bridge, layout: rain, colour: grey}

score_sheet:
  scenery: [umbrella, snail, hydrangea, frog, rainbow]

book:
  sections: [opening, series, contents, story, components, setup, play, house_rules, scoring, choosing, questions, hints]
