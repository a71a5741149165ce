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
arrival: At the goal
arrival_reminder: "{% for points in values %}{{ word('nth', n=loop.index) }} {{ points }}{{ ', ' if not loop.last }}{% endfor %}"
nth: "{{ n }}{{ {1: 'st', 2: 'nd', 3: 'rd'}.get(n, 'th') }}"
points_unit: "{{ 'pts' if game.for_points }}"
sum: "{% if game.for_points %}{{ word('points_in_text', points=score.total) }} in all{% else %}Square {{ score.total }}{% endif %}"
the_dice: "{{ 'the ' ~ rules.dice.count ~ ' dice' if rules.dice.count > 1 else 'the die' }}"
finish: >-
  {{ {'pass': 'You reach the goal even if your roll is too big',
      'exact': 'If your roll is too big for the goal, you do not move',
      'bounce': 'If your roll is too big, count the rest backwards from the goal'}[rules.rulings.finish] }}
occupied: >-
  {{ {'share': 'Any number of pawns can share a square',
      'send_back': 'A pawn that is landed on goes back to the start',
      'swap': 'A pawn that is landed on goes to where the newcomer stood before rolling',
      'return': 'If you land on another pawn, go back to where you stood before rolling'}[rules.rulings.occupied] }}
chain: "{{ 'If a square sends you to another, do what that one says too' if rules.rulings.chain else 'If a square sends you to another, nothing happens there' }}"
chain_but: "{{ 'A square that you reach by a roll always counts.' if not rules.rulings.chain and ('roll_again' in specials or 'repeat' in specials) }}"
winning: "{{ 'Reach the goal to finish' if rules.players.max == 1 else 'When everyone has arrived, the most points wins' if game.for_points else 'The first to reach the goal wins' }}"
forward_does: Move that many squares towards the goal.
back_does: Move that many squares towards the start.
go_to_does: You must go straight to the square that is named.
miss_turn_does: Miss that many turns.
roll_again_does: Roll and move again, and do what that square says too.
must_stop_does: Stop, even with some of your roll left.
gain_does: Win that many points.
lose_does: Lose that many points.
ruling: >-
  {{ {'finish': 'A roll is too big for the goal',
      'chain': 'One event leads to another',
      'occupied': 'A square is occupied'}[name] }}
fork_name: Fork
on_cards: "{{ word(kind ~ '_name') }}"
dice_fork_name: Fork with a die
leap_name: Leap
for_others_name: Other players
wait_for_name: Wait for a roll
wait_for_help_name: Wait for help
swap_name: Swap
repeat_name: Same again
chance_name: Card
act_name: Act it out
fork_note: Choose
dice_fork_note: By a die
wait_for_note: "Wait for {{ word('faces', faces=faces) }}"
wait_for_help_note: Wait for help
swap_note: "Swap: {{ word('whom', who=who) }}"
repeat_note: Same again
chance_note: Card
act_note: Act
note_for: "{{ word('whom', who=who) }}: {{ note }}"
notes: "{{ notes | listed(', ') }}"
whom: "{{ {'everyone': 'All', 'others': 'Others', 'leader': 'Leader', 'last': 'Last', 'chosen': 'Anyone'}[who] }}"
faces: "{{ faces[0] ~ '–' ~ faces[-1] if faces | length > 2 and faces[-1] - faces[0] + 1 == faces | length else faces | listed(', ', ' or ') }}"
as_typed: "{{ words if words.isascii() else usual }}"
chance_cards: chance cards
fork_does: "**Choose your road** as you leave this square. You need not stop to do so."
dice_fork_does: As you leave this square, **roll one more die** and take the road that it names. It adds nothing to your move. If you land here, that is on your next turn.
leap_does: "If you start your turn here and make a roll that is shown, **leap to that square**. With any other roll, {{ 'move as usual' if game.has_roads else 'stay where you are' }}."
for_others_does: >-
  {% if 'everyone' in game.whos %}“All” means you first, and then the others clockwise. {% endif -%}
  {% if 'others' in game.whos %}“Others” is everybody but you. {% endif -%}
  {% if 'chosen' in game.whos %}“Anyone” is one other player of your choice. {% endif -%}
  {% if 'leader' in game.whos or 'last' in game.whos %}It happens to the player named, who may be you. {% endif -%}
  {{ 'Nothing happens where another player’s pawn is moved to. ' if game.moves_others }}{{ 'Those at the goal are left out.' if game.for_points }}
wait_for_does: "**You are stuck until you roll what is shown**{{ ', on one die or in all' if rules.dice.count > 1 }}. Roll on each of your turns, and when it comes, move by it."
wait_for_help_does: "You miss your turns **until somebody else lands here**. They then wait instead, and you go on from here."
swap_does: "**Swap places** with the player named{{ ' (for “Anyone”, you choose)' if 'chosen' in game.swaps_with }}. You must, and nothing more happens to either of you.{{ ' Nobody swaps with a player at the goal.' if game.for_points }}"
repeat_does: "**Move by the same roll again**{{ ', backwards if you are bouncing from the goal' if rules.rulings.finish == 'bounce' }}. The square that you reach counts as usual."
chance_does: "**Draw one of the {{ game.cards }}**, read it out and do what it says. Put it aside, face up. When the pile runs out, shuffle those into a new one."
act_does: "**Really do what it says!** It does not matter how well."
forward_briefly: go on that many squares.
back_briefly: go back that many squares.
go_to_briefly: go straight to the square named.
miss_turn_briefly: sit out that many turns.
roll_again_briefly: roll and move once more.
must_stop_briefly: even with some of your roll left.
gain_briefly: take that many.
lose_briefly: give up that many.
fork_briefly: choose your road.
dice_fork_briefly: as you leave, one more die picks your road.
leap_briefly: with a roll that is shown, go to its square.
wait_for_briefly: stay until you roll what is shown.
wait_for_help_briefly: stay until somebody else lands here.
swap_briefly: change places with that player.
repeat_briefly: move by the same roll again.
chance_briefly: draw one, and do what it says.
act_briefly: really do what it says!
