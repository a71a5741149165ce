unit: 点
turn_points: この番の点
banked: ためた点
bust: 失敗
points: "{{ points | number }}{{ word('unit') }}"
points_unit: "{{ word('unit') }}"
gain: "{{ '+' if points >= 0 else '−' }}{{ word('points', points=points | abs) }}"
sum: "{{ word('points', points=score.total) }}"
nth_turn: "{{ n }}回目"
the_roll: "{{ '目の合計' if rules.dice.count > 1 else '出た目' }}"
ruling: >-
  {{ {'finish': 'ゴールにとどく'}[name] }}
rule_names: "{{ names | listed('＋') }}"
