family: push_luck
title: ピッグ
month: 2027-09
rules:
  players: {min: 1, max: 4}
  goal: 100
  busts:
    one: {name: ブタ！, when: {shows: 1}}
