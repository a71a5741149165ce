# yaml-language-server: $schema=.schemas/issue.json
# From a # to the end of the line is a remark. Remove a leading "# " to use that setting.
format: 1
extends: "2027-01"   # All that is not written here comes from this issue.

# Give one text, or one for each language.
title: {"ja": "たかしくんすごろく", "en": "Takashi’s Sugoroku"}
kicker: {"ja": "お年玉争奪！", "en": "The New Year Money Race!"}
tagline: {"ja": "トランプとサイコロであそぶ、お正月のゲーム", "en": "A New Year game for a deck of cards and some dice"}
series: {ja: わたしのあそび通信, en: My Game Letter}
number: 1
month: 2027-01   # The month chooses the colours and pictures.
released: ""   # The day of publication, as 2027-07-25.
author: ""   # Your name.
contact: ""   # Your address or account.
# seed: any words    # Decides the seeded sheets.
# theme: "07"        # Another month's theme, 01 to 12.
# cover: cover.jpg   # Your own picture, in this folder.
# mascot: null       # No character on the cover.
# furigana: 2        # No furigana on the kanji of the first two school years.
# This game is somebody else's. Selling it needs its authors' permission.

# The story, the greeting and short wordings are in ja/ and en/.
# Readings of kanji are in ja/glossary.yaml.

rules:
  scoring:
    joker: 10   # Points for a joker.
    yen_per_point: 1000
  rulings:
    court_match: false   # true: J, Q and K match a 1, 2 and 3.
    past_goal: take   # With no card ahead: take (the goal) or nothing.
    overshoot_match: true   # A goal reached without an exact count can match.
    second_half_starter: trailing   # first, next or trailing.
  # special:   # An added rule. Its wording and example are made for you.
  #   lucky_seven:
  #     name: {ja: ラッキーセブン！, en: Lucky Seven!}
  #     when: {rank: 7, colour: red}
  #     then: take_ahead
