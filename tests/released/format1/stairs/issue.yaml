format: 1
family: stairs.py
title: かいだんのぼり
month: 2027-10
released: 2026-12-25
author: printkit プロジェクト
contact: example.com
rules:
  players: {min: 2, max: 3}
  steps: 12
