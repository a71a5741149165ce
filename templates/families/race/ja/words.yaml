forward_name: 進むマス
back_name: もどるマス
go_to_name: ジャンプのマス
miss_turn_name: お休みのマス
roll_again_name: もう1回のマス
must_stop_name: ストップのマス
gain_name: "{{ word('points_name') }}をもらうマス"
lose_name: "{{ word('points_name') }}がへるマス"
forward_note: "{{ value }}進む"
back_note: "{{ value }}もどる"
go_to_note: "{% if value %}{{ value }}へ{% else %}スタートへ{% endif %}"
miss_turn_note: "{{ value }}回休み"
roll_again_note: もう1回
must_stop_note: ストップ
gain_note: "＋{{ word('points', points=value) }}"
lose_note: "−{{ word('points', points=value) }}"
points_name: 点
squares_reached: 進んだマス
points_on_the_way: "道でもらった{{ word('points_name') }}"
arrival: "ゴールの{{ word('points_name') }}"
arrival_reminder: "{% for points in values %}{{ loop.index }}着は{{ word('points', points=points) }}{{ '、' if not loop.last }}{% endfor %}"
points_unit: "{{ '点' if game.for_points else 'マス' }}"
sum: "{% if game.for_points %}合計{{ word('points', points=score.total) }}{% else %}{{ score.total }}マス{% endif %}"
the_roll: "{{ '目の合計' if rules.dice.count > 1 else '目' }}"
finish: >-
  {{ {'pass': '目があまっても、ゴールできます',
      'exact': 'ゴールで目があまるときは、コマを動かしません',
      'bounce': '目があまったら、あまった分だけゴールからもどります'}[rules.rulings.finish] }}
occupied: >-
  {{ {'share': '同じマスに、何人いてもかまいません',
      'send_back': '先にいたコマは、スタートへもどります',
      'swap': '先にいたコマは、あとから来た人がサイコロをふる前にいたマスへ動きます',
      'return': '先にコマがいるマスには止まれず、サイコロをふる前のマスへもどります'}[rules.rulings.occupied] }}
chain: "{{ 'できごとで動いた先のできごとも、続けて起こります' if rules.rulings.chain else 'できごとで動いた先では、何も起こりません' }}"
chain_but: >-
  {% if not rules.rulings.chain and ('roll_again' in specials or 'repeat' in specials) -%}
  「{{ word('roll_again_note' if 'roll_again' in specials else 'repeat_note') }}」{{ 'など' if 'roll_again' in specials and 'repeat' in specials }}で進んだ先では、起こります。
  {%- endif %}
winning: >-
  {{ 'ゴールに着いたら、あがり' if rules.players.max == 1
     else '全員がゴールしたら、' ~ word('points_name') ~ 'がいちばん多い人の勝ち' if game.for_points else 'いちばん先にゴールした人の勝ち' }}
forward_does: 書いてある数だけ、ゴールのほうへ進みます。
back_does: 書いてある数だけ、スタートのほうへもどります。
go_to_does: 書いてあるマスへ、かならずとびます。
miss_turn_does: 書いてある回数だけ、自分の番を休みます。
roll_again_does: もう1回ふって進みます。止まったマスのできごとも起こります。
must_stop_does: 目があまっていても、ここで止まります。
gain_does: "書いてある数だけ、{{ word('points_name') }}をもらいます。"
lose_does: "書いてある数だけ、{{ word('points_name') }}がへります。"
ruling: >-
  {{ {'finish': 'ゴールで目があまる',
      'chain': '動いた先にもできごと',
      'occupied': '同じマスに止まる'}[name] }}
on_cards: "{{ word(kind ~ '_name') | replace('マス', 'カード') }}"
fork_name: 分かれ道
dice_fork_name: サイコロの分かれ道
leap_name: 目で行き先が決まるマス
for_others_name: ほかの人のできごと
wait_for_name: 目を待つマス
wait_for_help_name: 助けを待つマス
swap_name: 入れかわるマス
repeat_name: 同じだけ進むマス
chance_name: カードのマス
act_name: お題のマス
fork_note: 道を選ぶ
dice_fork_note: 目で決める
wait_for_note: "{{ word('faces', faces=faces) }}が出るまで"
wait_for_help_note: 助けを待つ
swap_note: "{{ word('whom', who=who) }}と交代"
repeat_note: 同じ数だけ進む
chance_note: カード
act_note: やってみよう
note_for: "{{ word('whom', who=who) }}{{ note }}"
notes: "{{ notes | listed(' ') }}"
whom: "{{ {'everyone': 'みんな', 'others': 'ほかの人', 'leader': 'トップ', 'last': 'ビリ', 'chosen': 'だれか'}[who] }}"
faces: "{{ faces[0] ~ '～' ~ faces[-1] if faces | length > 2 and faces[-1] - faces[0] + 1 == faces | length else faces | listed('か') }}"
as_typed: "{{ usual if words.isascii() else words }}"
chance_cards: チャンスカード
fork_does: ここから先へ進むときは、**好きな道を選びます**。通りすぎるときも、止まらずに選びます。
dice_fork_does: ここから先へ進むときは、**道を決めるサイコロを1個ふって**、その目の道へ行きます。この目は、進む数には足しません。ちょうどここに止まったときは、次の番にふります。
leap_does: "このマスにいる番に、書いてある目が出たら、**その番号のマスへとびます**。{{ 'ほかの目なら、ふつうに進みます。' if game.has_roads else 'ほかの目なら、動きません。' }}"
for_others_does: >-
  {% if 'everyone' in game.whos %}「みんな」は、自分から時計回りに行います。{% endif -%}
  {% if 'others' in game.whos %}「ほかの人」は、自分以外の全員です。{% endif -%}
  {% if 'chosen' in game.whos %}「だれか」は、自分以外から1人選びます。{% endif -%}
  {% if 'leader' in game.whos or 'last' in game.whos %}{% for who in ('leader', 'last') if who in game.whos %}「{{ word('whom', who=who) }}」{% endfor %}は、自分のこともあります。{% endif -%}
  {{ 'ほかの人のコマが動いた先では、何も起こりません。' if game.moves_others }}{{ 'ゴールした人は、関係ありません。' if game.for_points }}
wait_for_does: "自分の番にふって、**書いてある目が出るまで動けません**。{{ 'どれかのサイコロか、合計がその数ならかまいません。' if rules.dice.count > 1 }}出たら、その目で進みます。"
wait_for_help_does: "**ほかの人がこのマスに止まるまで**、番がとばされます。だれかが来たら、かわりにその人が待ち、自分は次の番からふつうに進みます。"
swap_does: >-
  {{ '好きな人を1人選んで' if game.swaps_with == ['chosen'] else '書いてある相手' ~ ('（「だれか」なら、好きな人）' if 'chosen' in game.swaps_with else '') ~ 'と' }}、かならず**コマの場所を入れかえます**。入れかわった先では、何も起こりません。{{ 'ゴールした人とは、入れかわれません。' if game.for_points }}
repeat_does: "**いま出た目の数だけ、もう一度**進みます。{{ 'ゴールからもどるとちゅうなら、同じ数だけもどります。' if rules.rulings.finish == 'bounce' }}その先のできごとも起こります。"
chance_does: "**{{ game.cards }}を1枚引いて**読み、そのとおりにします。使ったカードは表向きで横に置き、山がなくなったら、まぜて山にもどします。"
act_does: 書いてあることを、**本当にやってみましょう**。うまくできなくても、だいじょうぶです。
forward_briefly: その数だけ進む。
back_briefly: その数だけもどる。
go_to_briefly: 書いてあるマスへとぶ。
miss_turn_briefly: その回数だけ休む。
roll_again_briefly: もう1回ふって進む。
must_stop_briefly: 目があまっていても止まる。
gain_briefly: その数だけもらう。
lose_briefly: その数だけへる。
fork_briefly: 好きな道を選ぶ。
dice_fork_briefly: 先へ進むときに1個ふって、その目の道へ。
leap_briefly: 書いてある目が出たら、そのマスへとぶ。
wait_for_briefly: 書いてある目が出るまで動けない。
wait_for_help_briefly: ほかの人が来るまで休む。
swap_briefly: 相手とコマの場所を入れかえる。
repeat_briefly: いまの目の数だけ、もう一度動く。
chance_briefly: 1枚引いて、そのとおりにする。
act_briefly: 本当にやってみる。
