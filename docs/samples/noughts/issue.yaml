format: 1
family: noughts.py
title: {ja: まるばつならべ, en: Noughts and Crosses}
tagline: {ja: 先に一列そろえよう, en: Be the first to make a line}
month: 2027-03
age: 4
minutes: 3
author: {ja: printkit プロジェクト, en: The printkit project}
contact: none
released: 2026-12-29
book: {filler: false}
