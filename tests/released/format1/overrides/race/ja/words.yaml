# Short wordings: labels, headings of sheets, names in diagrams. Each is a small template.
sample_names: [あおい, はると, ゆい, そうた, めい, りく]
player: "{{ name }}{{ 'さん' if not (name | text).endswith(('さん', 'くん', 'ちゃん', '君', '様', 'さま', 'あなた')) }}"

rulebook: ルールブック
cover: 表紙
quick: 早見表
memo: メモ
record: あそんだ記録
record_players: あそんだ人
record_winner: 勝った人
edition: "{% if issue.number is not none %}第{{ issue.number }}号　{% endif %}{{ issue.first_day.year }}年{{ issue.first_day.month }}月号{{ '　非公式版' if issue.credit }}"
cover_credit: "原作：{{ issue.credit.source }}（この本は非公式版です）"
players_label: 人数
players_badge: "{{ rules.players.min }}{% if rules.players.max > rules.players.min %}～{{ rules.players.max }}{% endif %}人"
time_label: 時間
time_badge: "約{{ issue.minutes }}分"
age_label: 年れい
age_badge: "{{ issue.age }}さい～"

example: 例
turn_of: "{{ name }}の番"
otherwise: もし、ちがうほうを選んだら
score_of: "{{ name }}の得点"
start: スタート
goal: ゴール
start_square: スタート
goal_square: "{{ number }} ゴール"
round: ""
joker: ジョーカー
playing_cards: トランプ
dice: サイコロ
pawns: コマ
pencil: えんぴつ
for_scores: 得点を書きます
or_any_paper: ほかの紙でもOK
sheets_count: "{{ count }}枚"
one_each: 1人に1個
cards_count: "{{ count }}枚"
dice_count: "{{ count }}個"
points: "{{ points | number }}点"
gain: "{{ '+' if points >= 0 else '−' }}{{ points | abs | number }}点"
winners: "{% for name in names %}{{ word('player', name=name) }}{{ 'と' if not loop.last }}{% endfor %}の勝ちです。"
unfinished: ゲームはまだ続きます。

score_sheet: OvWords
date: 日づけ
name: 名前
total: 合計
rank: 順位
rank_unit: 位

deal_sheet: サイコロシート
rolls: 左上から、右へ順に使います
seed: "シード：**{{ seed }}**"
board: ボード
board_origin: "シード：{{ seed }}　No.{{ number }}"
parts: 切って使おう
cut_line: 切る線
fold_line: 折る線（厚紙がおすすめです）
ruler: "この長さが{{ mm }}mmなら、原寸です"
flip_note: "両面印刷（{{ '短辺' if edge == 'short' else '長辺' }}とじ）・原寸で印刷し、重ねて半分に折ります。"

game_record: あそびの記録
game_result: ゲームの結果
callout: "★ {{ names | listed('　') }}"
running_score: 得点のうつりかわり
turns_axis: 番
head_start: ハンデ
head_start_reminder: "使うときは、順に{{ values | listed('・') }}点"
forward_name: すすむマス
back_name: もどるマス
go_to_name: ジャンプのマス
miss_turn_name: お休みのマス
roll_again_name: もう1回のマス
must_stop_name: ストップのマス
gain_name: 点をもらうマス
lose_name: 点がへるマス
forward_note: "{{ value }}すすむ"
back_note: "{{ value }}もどる"
go_to_note: "{% if value %}{{ value }}へ{% else %}スタートへ{% endif %}"
miss_turn_note: "{{ value }}回やすみ"
roll_again_note: もう1回
must_stop_note: ストップ
gain_note: "＋{{ value }}点"
lose_note: "−{{ value }}点"
squares_reached: 進んだマス
points_on_the_way: 道でもらった点
points_on_the_way_reminder: ふえたり、へったりするたびに書きます
arrival: ゴールの点
arrival_reminder: "{% for points in values %}{{ loop.index }}着{{ points }}点{{ '、' if not loop.last }}{% endfor %}"
points_unit: "{{ '点' if game.for_points else 'マス' }}"
sum: "{% if game.for_points %}合計{{ score.total }}点{% else %}{{ score.total }}マス{% endif %}"
the_roll: "{{ '目の合計' if rules.dice.count > 1 else '目' }}"
finish: >-
  {{ {'pass': '目があまっても、ゴールできます',
      'exact': '目があまるときは、コマを動かしません',
      'bounce': '目があまったら、あまった分だけゴールから戻ります'}[rules.rulings.finish] }}
occupied: >-
  {{ {'share': '同じマスに、何人いてもかまいません',
      'send_back': '先にいたコマは、スタートへ戻ります',
      'swap': '先にいたコマは、あとから来た人がサイコロをふる前にいたマスへ動きます'}[rules.rulings.occupied] }}
chain: "{{ 'できごとで動いた先のできごとも、続けて起こります' if rules.rulings.chain else 'できごとで動いた先では、何も起こりません' }}"
winning: "{{ '全員がゴールしたら、点がいちばん多い人の勝ち' if game.for_points else 'いちばん先にゴールした人の勝ち' }}"
forward_does: 書いてある数だけ、ゴールのほうへ進みます。
back_does: 書いてある数だけ、スタートのほうへ戻ります。
go_to_does: 矢印をたどって、書いてある番号のマスへ動きます。
miss_turn_does: 書いてある回数だけ、自分の番を休みます。
roll_again_does: 続けてもう1回、サイコロをふります。
must_stop_does: 目があまっていても止まり、次の番から進みます。
gain_does: 書いてある点をもらいます。
lose_does: 書いてある点がへります。
ruling: >-
  {{ {'finish': 'ゴールで目があまる',
      'chain': '動いた先にもできごと',
      'occupied': '同じマスに止まる'}[name] }}
first_player: いちばん最近、花を見た人
