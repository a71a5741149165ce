unit: point
turn_points: points for this turn
banked: bank
bust: bust
points: "{{ word('count', n=points, one=word('unit')) }}"
points_unit: ""
gain: "{{ '+' if points >= 0 else '−' }}{{ points | abs }}"
sum: "{{ word('points', points=score.total) }}"
nth_turn: "Turn {{ n }}"
the_dice: "{{ 'the ' ~ rules.dice.count ~ ' dice' if rules.dice.count > 1 else 'the die' }}"
ruling: >-
  {{ {'finish': 'The goal is reached'}[name] }}
rule_names: "{{ names | listed(' + ') }}"
