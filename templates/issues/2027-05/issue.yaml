format: 1

kicker: {ja: はっけよい！, en: Hakkeyoi!}
title: {ja: 金太郎の紙ずもう, en: Kintaro’s Paper Sumo}
logo: {ja: "金太郎の/*紙ずもう*", en: "Kintaro’s / *Paper Sumo*"}
tagline: {ja: だれを出すかが勝負の、とんとん団体戦, en: "Pick your wrestler, and tap the ring"}
series: {ja: きせつのあそび箱, en: The Seasonal Play Box}
number: 5
month: 2027-05
cover_pieces: {table: "土俵+くま+いのしし"}
released: 2027-04-25
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
terms: personal
age: 4
minutes: 10
mascot:
  name: {ja: 金太郎, en: Kintaro}
  art: kintaro
  face: kintaro_face

rules:
  players: {min: 2, max: 6}
  values:
    count: 20   # A bout that lasts while you count so far begins again.
  scoring:
    wins: untold
    lines:
      white:
        name: {ja: 白星, en: White star}
        each: 2
        of: stars/白星
        note: {ja: 同じ大きさか、小さい相手に勝った, en: You beat a wrestler of your size or smaller}
      gold:
        name: {ja: 金星, en: Gold star}
        each: 3
        of: stars/金星
        note: {ja: 自分より大きい相手に勝った, en: You beat a larger wrestler}
      carp:
        name: {ja: こいのぼり, en: Carp streamer}
        each: 2
        of: carp
        note: {ja: こいのぼりを出した取組に勝った, en: You won the bout that you staked it on}

things:
  - {name: {ja: 厚めの紙, en: Thick paper}, picture: paper, note: {ja: 力士と土俵に, en: To print on}}
  - {name: {ja: はさみ, en: Scissors}}
  - {name: {ja: のり, en: Glue}}
tokens:
  wrestlers:
    name: {ja: 力士, en: Wrestlers}
    unit: {ja: 人, en: ""}
    shape: folded
    size: 40x48
    outline: [[0, 0], [100, 0], [100, 60], [76, 100], [0, 100]]
    layout: wrestler
    pieces: wrestlers.csv
  stars:
    name: {ja: 星, en: Stars}
    size: 26
    layout: star
    pieces:
      - {name: {ja: 白星, en: White}, picture: white_star, count: 3, colour: grey}
      - {name: {ja: 金星, en: Gold}, picture: gold_star, count: 3, colour: yellow}
  ring:
    shape: box
    size: 140
    depth: 20
    colour: brown
    layout: {parts: [{picture: <picture>, fit: fill}]}
    pieces:
      - {name: {ja: 土俵, en: Ring}, picture: sumo_ring}
  carp:
    shape: square
    size: 26
    pieces:
      - {name: {ja: こいのぼり, en: Carp}, picture: koinobori, count: 2}

score_sheet:
  corner: {ja: 星取表, en: Bouts}
  columns: [{ja: 東, en: East}, {ja: 西, en: West}]
  rows:
    - {name: {ja: 白星, en: White stars}, boxes: 3, picture: white_star, mark: white_star, note: {ja: "1つ[[scoring.lines.white.each]]点", en: "[[scoring.lines.white.each]] each"}}
    - {name: {ja: 金星, en: Gold stars}, boxes: 2, picture: gold_star, mark: gold_star, note: {ja: "1つ[[scoring.lines.gold.each]]点", en: "[[scoring.lines.gold.each]] each"}}
    - {name: {ja: こいのぼり, en: Carp streamer}, boxes: 1, picture: koinobori, mark: koinobori, note: {ja: "[[scoring.lines.carp.each]]点", en: "[[scoring.lines.carp.each]] points"}}
    - {name: {ja: 合計, en: Total}, unit: {ja: 点, en: pts}, picture: kabuto, frame: frame_carp, strong: true}
  scenery: [wrestler_bear, wrestler_rabbit, wrestler_boar, wrestler_monkey, wrestler_frog]

book:
  sections: [opening, contents, story, components, assembly, setup, play, scoring, questions, more]
