# yaml-language-server: $schema=.schemas/issue.json
# 「#」から行の終わりまではメモです。行頭の「# 」を消すと、その設定が使われます。
format: 1
extends: "2027-04"   # ここに書かなかったことは、この号から引きつぎます

title: "お花見すごろく"
kicker: "さくらの丘へ！"   # 題名の前につくひとこと
tagline: "より道しながら楽しむ、春の絵すごろく"
series: "わたしのあそび通信"
number: 1
month: 2027-04   # 月を変えると、色と絵もその月のものになります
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
  squares: "squares.csv"   # マスの表。Excel で開けます（.xlsx でも可）。最後の行がゴールです
  layout: winding   # winding（くねくね道）, spiral（うずまき）, grid（ます目）
  dice: {count: 1, sides: 6}
  arrival_points: [6, 4, 2, 1]   # ゴールした順にもらえる点。[] ならなし
  rulings:
    finish: pass   # 目があまったら: pass（あがり）, exact（動かない）, bounce（戻る）
    chain: false   # true なら、動いた先のできごとも起こる
    occupied: share   # 先にいたコマは: share（そのまま）, send_back（スタートへ）, swap（入れかわる）
