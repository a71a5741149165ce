format: 1
family: trick_taking

kicker: {ja: ぴったり積めるかな？, en: Stack Them Just So!}
title: {ja: 十五夜だんご, en: Moon Dumplings}
logo: {ja: "*十五夜*だんご"}
tagline: {ja: 取りすぎたら、ころころくずれる　お月見のカードゲーム, en: "Take enough for the moon, and not one more"}
series: {ja: きせつのあそび箱, en: The Seasonal Play Box}
number: 9
month: 2027-09
cover_pieces: {hand: "すすき3 *お月さま9* とんぼ5", table: "くり2 くり7"}
released: 2027-08-25
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
terms: personal
age: 7
minutes: 20
seed: jugoya
mascot:
  name: {ja: 月うさぎのモチ, en: Mochi the moon rabbit}
  art: moon_rabbit
  face: moon_rabbit_face

rules:
  players: {min: 3, max: 5}
  deck: {own: night}
  hand: 8
  deals: each
  trumps: お月さま
  reversed_by: [くも]
  never_wins: [くも]
  scoring:
    column: dumplings
    target: {total: 15, exact: 5, over: 5}
  rulings: {two_reversals: cancel, tie: share}

things:
  - {name: {ja: はさみ, en: Scissors}, note: {ja: 切り取ります, en: To cut the cards}}
  - {name: {ja: えんぴつ, en: Pencil}, note: {ja: 得点を書きます, en: For the scores}}
decks:
  night: {name: {ja: お月見カード, en: Night cards}, cards: cards.csv, size: bridge, layout: night, colour: grey}
card_sheets: {backs: long}

score_sheet:
  lines:
    target: {picture: tsukimi_dango, mark: dumpling, pile: true}
    round: {picture: full_moon}

book:
  sections: [opening, series, contents, story, components, setup, play, choosing, house_rules, scoring, questions]
