# An issue may have its own words for these.
box: 役
row: 列
cell_unit: マス
line: "{{ word('box') if not game.has_rows else word('row') if game.lines | map(attribute='row.cells') | min > 1 else word('box') ~ 'か' ~ word('row') }}"
full: 全部うめたら
leftovers: おすそわけ
bonus: ボーナス
repeat_bonus: おかわりボーナス

choice: "{{ game.names.get(label, label) }}"
round: "{{ round }}周目"
sheets_needed: "{{ '1人に1枚' if each else 'みんなで1枚' if rules.players.max > 1 else '1枚' }}"
to_write: "{{ '色えんぴつも' if game.colours else 'シートに書きます' }}"
nth_roll: "{{ '出た目' if is_only else number ~ '回目' }}"
line_of: "{{ name }}の{{ box }}"
sheet_is_full: 残りの番
signed: "{{ word('points', points=points) }}"

# What the dice must show, and what comes of it.
unnamed: >-
  {% if row.sets %}{{ word('shape', row=row) }}{% elif row.run %}{{ row.run }}連続
  {%- elif row.shows %}{{ row.shows | listed('・') }}{% elif row.face %}{{ row.face | listed('・') }}の目
  {%- elif row.every %}{{ row.every | listed('・') }}だけ{% elif row.total or row.at_least or row.at_most %}{{ word('totals', row=row) }}
  {%- else %}{{ {'rising': 'のぼり', 'falling': 'くだり', 'any': 'なんでも'}[row.order] }}{% endif %}
shape: >-
  {% set same = row.face | listed('か') ~ 'の目' if row.face | length == 1 else '同じ目' %}{% set more = '以上' if row.or_more else '' -%}
  {{ row.face | listed('・') ~ 'の中で、' if row.face and (row.face[1:] or not row.sets) }}
  {%- if row.run %}続いた目が{{ row.run }}個{{ more }}{% elif row.shows %}{{ row.shows | listed('・') }}{{ 'がある' if row.shows | length < rules.dice.count }}
  {%- elif row.sets[1:] and row.sets | max == 1 and not row.may_match %}ちがう目が{{ row.sets | length }}個
  {%- elif row.sets[1:] and row.sets | min == row.sets | max %}{{ same }}{{ row.sets[0] }}個が{{ row.sets | length }}組
  {%- else %}{{ same }}が{{ row.sets | listed('個と') }}個{{ more }}{% endif %}
totals: >-
  合計が{% if row.total %}{{ row.total | listed('か') }}{% else %}{{ row.at_least ~ '以上' if row.at_least }}{{ row.at_most ~ '以下' if row.at_most }}{% endif %}
pattern: >-
  {{ [
    word('shape', row=row) if row.sets or row.run or row.shows else row.face and row.face | listed('か') ~ 'の目',
    row.every and '全部が' ~ row.every | listed('か'),
    (row.total or row.at_least or row.at_most) and ('その' if row.face else '全部の') ~ word('totals', row=row),
  ] | select | listed('で、') or 'どんな目でも' }}
amount: >-
  {% set unit = word('cell_unit') if row.colouring else '' if row.table or row.each is not none else '点' -%}
  {% set some = row.face or row.sets or row.run or row.shows -%}
  {% if counts is number %}{{ counts }}{{ unit }}{% else -%}
  {{ {'used': 'その目の合計' if some else '全部の合計', 'total': '全部の合計', 'rest': '残りの目の合計', 'count': 'その個数' if some else 'サイコロの個数'}[counts] }}
  {{- '×' ~ row.times if row.times > 1 }}{{ '＋' ~ row.plus if row.plus }}{% endif -%}
  {{ '（ふりなおしなしなら＋' ~ row.served ~ '）' if row.served }}
line_reminder: >-
  {% set is_plain = row.face and not (row.sets or row.run or row.shows or row.every or row.total or row.at_least or row.at_most) -%}
  {% set amount = word('amount', row=row, counts=counts) -%}
  {{ word('pattern', row=row) }}{{ amount | replace('その目の', 'の') | replace('その', 'の') if is_plain and counts in ('used', 'count') else '→' ~ amount -}}
  {{ ('' if counts is number else 'だけ') ~ 'ぬる' if row.colouring }}{{ '。1' ~ word('cell_unit') ~ row.each ~ '点' if row.each is not none }}
  {{- '。' ~ ('' if row.colouring else '×なしで') ~ word('full') ~ '＋' ~ row.full ~ '点' if row.full }}
some_lines: >-
  {% set all = game.names.values() | list %}{% set first = all.index(names[0]) -%}
  {% if names[3:] and names == all %}全部の{{ word('line') | replace('か', 'と') }}
  {%- elif names[3:] and names == all[first:first + names | length] %}「{{ names[0] }}」から「{{ names[-1] }}」まで
  {%- else %}「{{ names | listed('」「') }}」{% endif %}
from_to: "{{ first }}～{{ last }}"
that_face: その目
subtotal: 小計
sum_of: "{{ word('some_lines', names=names) }}"
bonus_reminder: >-
  {% if bonus.at_least %}小計が{{ bonus.at_least }}点以上なら{% else %}{{ word('some_lines', names=names) }}を{{ '×なしで' if game.crosses }}{{ word('full') }}、{% endif %}{{ bonus.points }}点
repeat_reminder: "{% for name, points in repeats %}{{ name }}がまたできたら{{ points }}点{{ '、' if not loop.last }}{% endfor %}"
turns_row: "{{ '何回目？' if rules.sharing == 'all' else '自分の番' }}"
turns_reminder: "{{ '1回終わるたびに、1つ消します' if game.has_rows else '「正」の字で、' ~ rules.turns ~ '回まで' }}"
saved_row: ためた回数
saved_reminder: ふらなかった数だけ○、使ったら消す

noted_rolled: >-
  {% if number == 1 %}{{ name }}の目は、{{ faces | listed('・') }}。
  {%- elif kept %}{{ kept | listed('・') }}を残してふると、{{ faces | listed('・') }}が出ました。
  {%- else %}全部ふりなおすと、{{ faces | listed('・') }}。{% endif %}
noted_offered: "残った{{ dice | listed('・') }}は、{{ word('leftovers') }}です。"
noted_opened: "はじめに、{{ word('leftovers') }}のかわりのサイコロをふると、{{ dice | listed('・') }}でした。"
noted_declined: "{{ name }}は、{{ '使わないことにしました' if had_choice else '使えるところがありません' }}。"
noted_blank: "{{ name }}は、ぬれるところがありません。"
noted_finished: "{{ name }}はもう終わっているので、とばします。"
noted_scored: >-
  {{ name ~ 'は、' if is_gift or rules.sharing == 'all' }}
  {%- if line.row.served and is_served %}ふりなおしなしなので、{% elif entry.used | length < rules.dice.count %}{{ entry.used | listed('・') }}で、{% endif -%}
  「{{ box }}」{% if line.row.colouring %}を**{{ [entry.number, line.row.cells - before | length] | min }}{{ word('cell_unit') }}**ぬります{{ '（あまった分は、ぬれません）' if entry.number > line.row.cells - before | length }}。{% else %}に**{{ entry.number }}**と書きます。{% endif %}
noted_crossed: "{{ name ~ 'は、' if rules.sharing == 'all' }}「{{ box }}」に**×**を書きます。"
noted_just_missed: あと1個、そろいませんでした。
noted_filled: "「{{ box }}」が全部うまりました！{{ 'ボーナスは' ~ points ~ '点です。' if points }}"
noted_earned: "これで、{{ box }}の**{{ points }}点**ももらえます。"
noted_repeated: "「{{ box }}」がまたできたので、{{ name }}は**{{ points }}点**もらいます。"

when_scored: "{{ '数を書くか、ぬるかした' if game.writes and game.colours else 'シートに数を書いた' if game.writes else 'シートをぬった' }}"
when_crossed: ×を書いた
when_served: "ふりなおさずに{{ word('box') }}ができた"
when_filled: "{{ word('row') }}が1つ、{{ '×なしで' if game.crosses }}全部うまった"
when_earned: ボーナスをもらった
when_received: "{{ word('leftovers') }}を使った"

house_checked: >-
  {% set all = house_rules.values() | map(attribute='facts.house_rule') | list -%}
  シートに書いたあとに、当てはまるかどうかを確かめます。
  {{- 'サイコロは、ふり終わったときの目を、全部見ます。' if all | selectattr('when.reads_dice') | list }}
  {{- '休んだ番は、自分の番の数に入れます。' if rules.turns and rules.sharing != 'all' and all | selectattr('then', '==', 'miss_turn') | list }}
  {{- '「もう1回」の番は、自分の番の数に入れません。' if rules.turns and rules.sharing != 'all' and all | selectattr('then', '==', 'extra_turn') | list }}
  {{- '先に終わった人はとばして、全員が終わるまで続けます。' if rules.players.max > 1 and all | rejectattr('then', 'in', ('gain', 'lose')) | list }}
