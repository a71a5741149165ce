format: 1
family: kuhn.py
title: {ja: さんまいポーカー, en: Kuhn Poker}
tagline: {ja: たった3枚の、だましあい, en: "Three cards, and a straight face"}
month: 2027-10
age: 7
minutes: 5
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
released: 2026-12-29
