# yaml-language-server: $schema=.schemas/issue.json
# 「#」から行の終わりまではメモです。行頭の「# 」を消すと、その設定が使われます。
format: 1
extends: "2019-01"   # ここに書かなかったことは、この号から引きつぎます

title: "たかしくんすごろく"
kicker: "お年玉争奪！"   # 題名の前につくひとこと
tagline: "トランプとサイコロであそぶ、お正月のゲーム"
series: "わたしのあそび通信"
number: 1
month: 2019-01   # 月を変えると、色と絵もその月のものになります
released: ""   # 発行日（2027-07-25 のように）
author: ""   # あなたの名前
contact: ""   # メールアドレスやSNSのアカウント
# seed: "すきなことば"   # シートのならびや目は、このことばで決まります
# theme: "07"           # 月とはちがうテーマ（01～12）
# cover: cover.jpg      # 表紙にする絵や写真（このフォルダーに入れます）
# mascot: null          # キャラクターを出さないとき
# furigana: 2           # 小学2年生までの漢字には、ふりがなを付けないとき
# このゲームには原作があります。売るには、原作の作者の許可が必要です。

# おはなしは ja/story.md、あいさつは ja/opening.md、短いことばは ja/words.yaml、
# 漢字の読みは ja/glossary.yaml に書きます。

rules:
  scoring:
    joker: 10   # ジョーカー1枚の得点
    yen_per_point: 1000
  rulings:
    court_match: false   # true なら、J・Q・K は 1・2・3 の目と合う
    past_goal: take   # 前にカードがないとき: take（ゴールを取る）, nothing
    overshoot_match: true   # 目があまって止まっても、数字が合えばよい
    second_half_starter: first   # 後半戦を始める人: first, next, trailing
  solo: {rival: {"ja": "たかしくん", "en": "Takashi"}}   # ひとりであそぶときの相手。やめるには solo: null
  # special:   # 特殊な処理を足す例。説明と例の図は自動でできます
  #   lucky_seven:
  #     name: ラッキーセブン！
  #     when: {rank: 7, colour: red}
  #     then: take_ahead
