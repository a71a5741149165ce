# Short wordings: labels, headings of sheets, names in diagrams. Each is a small template.
sample_names: [あおい, はると, ゆい, そうた, めい, りく]
player: "{{ name }}{{ 'さん' if not (name | text).endswith(('さん', 'くん', 'ちゃん', '君', '様', 'さま', 'あなた')) }}"
first_player: じゃんけんで勝った人

rulebook: ルールブック
cover: 表紙
quick: 早見表
memo: メモ
record: あそんだ記録
record_players: あそんだ人
record_winner: 勝った人
edition: "{% if issue.number is not none %}第{{ issue.number }}号　{% endif %}{{ issue.first_day.year }}年{{ issue.first_day.month }}月号{{ '　非公式版' if issue.credit }}"
edition_undated: "{{ '非公式版' if issue.credit }}"
cover_month: "{{ issue.first_day.month }}"
cover_month_unit: 月号
cover_credit: "原作：{{ issue.credit.source }}（この本は非公式版です）"
players_label: 人数
players_badge: "{{ rules.players.min }}{% if rules.players.max > rules.players.min %}～{{ rules.players.max }}{% endif %}人"
time_label: 時間
time_badge: "約{{ issue.minutes }}分"
age_label: 対象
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
sum: "合計{{ score.total | number }}点"
tell_winners: "{% for name, points in others %}{{ name }}は{{ word('points', points=points) }}{{ '。' if loop.last else '、' }}{% endfor %}{{ word('points', points=total) ~ 'で、' if total is not none }}**{{ names | listed('と') }}の勝ち**です！"
winners: "{% for name in names %}{{ word('player', name=name) }}{{ 'と' if not loop.last }}{% endfor %}の勝ちです。"
turn_of_all: みんないっしょに
partners_win: "{% for name in names %}{{ word('player', name=name) }}{{ 'と' if not loop.last }}{% endfor %}のチームの勝ちです。"
all_win: みんなの勝ちです！
nobody_wins: ざんねん、クリアできませんでした。
drawn: 引き分けです。
nobody_can_move: これ以上は進まないので、引き分けです。
turns_skipped: "（とちゅうの{{ count | number }}回は、とばします）"
prize: 賞品
prize_reminder: ""
prize_unit: ""
unfinished: ゲームはまだ続きます。

rules_elsewhere: >-
  {% set names = listed.values() | map(attribute='name') | listed('」「') -%}
  {{ '「' ~ names ~ '」は' if names | length <= meant(70) else 'とくべつなルールは' }}、ルールブックを見ましょう。
score_sheet: 得点シート
date: 日づけ
name: 名前
total: 合計
rank: 順位
points_unit: 点
rank_unit: 位

deal_sheet: "{{ 'くばりかたシート' if deals_pieces() else 'サイコロシート' }}"
rolls: 左上から、右へ順に使います
seed: "合いことば：**{{ seed }}**"
board: ボード
board_origin: "合いことば：{{ seed }}　No.{{ number }}"
parts: 切って使おう
cut_line: 切る線
fold_line: 折る線（厚紙がおすすめです）
ruler: "この長さが{{ mm }}mmなら、原寸です"
flip_note: "両面印刷（{{ '短辺' if edge == 'short' else '長辺' }}とじ）・原寸で印刷し、重ねて半分に折ります。"

game_record: あそびの記録
added_up: "{% for each in values %}{{ '＋' if each >= 0 and not loop.first }}{{ each | number }}{% endfor %}"
game_result: ゲームの結果
callout: "★ {{ names | listed('　') if names | listed('') | length <= meant(24) else names[0] | text ~ ('　ほか' if names[1:] else '') }}"
running_score: 得点のうつりかわり
turns_axis: 番
head_start: ハンデ
footnote_mark: （※{{ number }}）
footnote_label: ※{{ number }}
alert_note: メモ
alert_tip: ヒント
alert_important: だいじなこと
alert_warning: 気をつけて
alert_caution: ちゅうい
