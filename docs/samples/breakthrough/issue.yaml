format: 1
family: breakthrough.py
title: {ja: つきぬけっこ, en: Breakthrough}
tagline: {ja: ひとつでも、向こう岸へ, en: Get one pawn to the other side}
month: 2027-06
age: 6
minutes: 5
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
released: 2026-12-29
book: {filler: false}
