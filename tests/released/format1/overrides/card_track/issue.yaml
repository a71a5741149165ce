format: 1
extends: 2027-01
rules:
  solo: {rival: {ja: たかしくん, en: Takashi}, levels: {easy: 0, normal: 20, hard: 35}}
