format: 1
family: race

kicker: {ja: トリック・オア・トリート！, en: Trick or Treat!}
title: {ja: おばけの森すごろく, en: Through the Ghost Wood}
logo: {ja: "*おばけの森*/すごろく", en: "Through the / *Ghost Wood*"}
tagline: {ja: 近道？　より道？　あめを集めて、お城のパーティーへ, en: "Short cut or sweet shop? On to the party at the castle"}
series: {ja: きせつのあそび箱, en: The Seasonal Play Box}
number: 10
month: 2027-10
released: 2027-09-25
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
terms: personal
age: 5
minutes: 10
theme: halloween
seed: obake
mascot:
  name: {ja: おばけのポポ, en: Popo the ghost}
  art: witch_ghost
  face: witch_ghost

rules:
  players: {min: 2, max: 5}
  squares: squares.csv
  arrival_points: [10, 7, 5, 3, 2]
  rulings: {finish: pass, chain: false, occupied: share}

decks:
  tricks: {name: {ja: いたずらカード, en: Trick cards}, cards: cards.csv, size: mini, colour: purple}
tokens:
  sweets:
    name: {ja: あめのチップ, en: Sweets}
    size: 22
    pieces: [{value: 1, picture: candy, count: 30, colour: pink}, {value: 5, picture: lollipop, count: 24, colour: orange}]
card_sheets: {backs: long}
score_sheet:
  lines:
    way: {picture: candy}
    arrival: {picture: castle}

book:
  sections: [opening, series, contents, story, components, setup, play, specials, card_list, house_rules, scoring, questions]
