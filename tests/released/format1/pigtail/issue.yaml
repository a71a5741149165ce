format: 1
family: pigtail.py

kicker: {ja: めくってどきどき！, en: Turn It Over!}
title: {ja: ぶたのしっぽ, en: Pig’s Tail}
tagline: {ja: トランプだけであそべる、むかしながらのゲーム, en: An old Japanese favourite for one deck of cards}
month: 2027-10
author: {ja: printkit プロジェクト, en: The printkit project}
age: 5
minutes: 15
mascot:
  name: {ja: こぶたのトン, en: Ton the piglet}
  art: pig
  face: pig_face

rules:
  players: {min: 2, max: 5}
  highest: 13
  match: suit
  rulings:
    last_pile: nobody
