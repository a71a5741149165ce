# yaml-language-server: $schema=.schemas/issue.json
# 「#」から行の終わりまではメモです。行頭の「# 」を消すと、その設定が使われます。
format: 1
extends: "2027-02"   # ここに書かなかったことは、この号から引きつぎます

title: "まめまきダイス"
kicker: "おにはそと！"   # 題名の前につくひとこと
tagline: "もう1回ふる？　やめる？　節分のどきどきゲーム"
series: "わたしのあそび通信"
number: 1
month: 2027-02   # 月を変えると、色と絵もその月のものになります
released: ""   # 発行日（2027-07-25 のように）
author: ""   # あなたの名前
contact: ""   # メールアドレスやSNSのアカウント
# seed: "すきなことば"   # シートのならびや目は、このことばで決まります
# theme: "07"           # 月とはちがうテーマ（01～12）
# cover: cover.jpg      # 表紙にする絵や写真（このフォルダーに入れます）
# mascot: null          # キャラクターを出さないとき
# furigana: 2           # 小学2年生までの漢字には、ふりがなを付けないとき

# おはなしは ja/story.md、あいさつは ja/opening.md、短いことばは ja/words.yaml、
# 漢字の読みは ja/glossary.yaml に書きます。

rules:
  goal: 80   # ここまで集めたら終わり
  dice: {count: 2, sides: 6}
  rulings:
    finish: one_more_turn   # at_once（すぐ勝ち）, one_more_turn（ほかの人があと1回ずつ）
  busts:   # 引きついだルール。名前を変えられます。やめるには enabled: false
    big_ogre: {name: {"ja": "大おにだ！", "en": "Big Ogre!"}, enabled: true}
    ogre: {name: {"ja": "おにが来た！", "en": "Ogre!"}, enabled: true}
  bonuses:   # 引きついだルール。名前を変えられます。やめるには enabled: false
    luck_in: {name: {"ja": "ふくはうち！", "en": "In, Luck!"}, enabled: true}
    ehomaki: {name: {"ja": "えほうまき！", "en": "Lucky Roll!"}, enabled: true}
  #   lucky_nine:   # ボーナスを足す例。説明と例の図は自動でできます
  #     name: ラッキーナイン！
  #     when: {total: 9}
  #     add: 5
