format: 1
family: go_fish.py
title: {ja: さかなつり, en: Go Fish}
tagline: {ja: ほしいカードは、だれの手に？, en: Who has the card that you want?}
month: 2027-07
age: 5
minutes: 10
rules:
  special:
    big_catch:
      name: {ja: 大物, en: A big catch}
      when: {rank: [7], to: won}
      then: gain
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
released: 2026-12-29
