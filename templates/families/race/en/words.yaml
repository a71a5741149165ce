forward_name: Move on
back_name: Go back
go_to_name: Jump
miss_turn_name: Rest
roll_again_name: Roll again
must_stop_name: Stop
gain_name: Win points
lose_name: Lose points
forward_note: "On {{ value }}"
back_note: "Back {{ value }}"
go_to_note: "To {{ value or 'start' }}"
miss_turn_note: "Miss {{ value }}"
roll_again_note: Roll again
must_stop_note: Stop
gain_note: "+{{ word('points', points=value) }}"
lose_note: "−{{ word('points', points=value) }}"
squares_reached: Square reached
points_on_the_way: On the way
points_on_the_way_reminder: Note each gain and loss
arrival: At the goal
arrival_reminder: "{% for points in values %}{{ word('nth', n=loop.index) }} {{ points }}{{ ', ' if not loop.last }}{% endfor %}"
nth: "{{ n }}{{ {1: 'st', 2: 'nd', 3: 'rd'}.get(n, 'th') }}"
points_unit: "{{ 'pts' if game.for_points }}"
sum: "{% if game.for_points %}{{ word('count', n=score.total, one='point') }} in all{% else %}Square {{ score.total }}{% endif %}"
the_dice: "{{ 'the ' ~ rules.dice.count ~ ' dice' if rules.dice.count > 1 else 'the die' }}"
finish: >-
  {{ {'pass': 'You reach the goal even if your roll is too big',
      'exact': 'If your roll is too big for the goal, you do not move',
      'bounce': 'If your roll is too big, count the rest backwards from the goal'}[rules.rulings.finish] }}
occupied: >-
  {{ {'share': 'Any number of pawns can share a square',
      'send_back': 'A pawn that is landed on goes back to the start',
      'swap': 'A pawn that is landed on goes to where the newcomer stood before rolling'}[rules.rulings.occupied] }}
chain: "{{ 'If a square sends you to another, do what that one says too' if rules.rulings.chain else 'If a square sends you to another, nothing happens there' }}"
winning: "{{ 'When everyone has arrived, the most points wins' if game.for_points else 'The first to reach the goal wins' }}"
forward_does: Move that many squares towards the goal.
back_does: Move that many squares towards the start.
go_to_does: Follow the arrow to the square with that number.
miss_turn_does: Miss that many turns.
roll_again_does: Take another turn at once.
must_stop_does: Stop, even with some of your roll left.
gain_does: Win that many points.
lose_does: Lose that many points.
ruling: >-
  {{ {'finish': 'A roll is too big for the goal',
      'chain': 'One event leads to another',
      'occupied': 'A square is occupied'}[name] }}
