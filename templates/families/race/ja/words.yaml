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
