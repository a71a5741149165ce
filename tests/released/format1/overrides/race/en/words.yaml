# Short wordings: labels, headings of sheets, names in diagrams. Each is a small template.
sample_names: [Aoi, Haruto, Yui, Sota, Mei, Riku]
player: "{{ name }}"
month: "{{ 'January February March April May June July August September October November December'.split()[day.month - 1] }}"
count: "{{ n | number }} {{ one if n | abs == 1 else many | default(one ~ 's') }}"

rulebook: Rulebook
cover: Cover
quick: At a glance
memo: Notes
record: Games we played
record_players: Who played
record_winner: Winner
edition: "{% if issue.number is not none %}No. {{ issue.number }} · {% endif %}{{ word('month', day=issue.first_day) }} {{ issue.first_day.year }}{{ ' · Unofficial' if issue.credit }}"
cover_credit: "Unofficial edition of a game from {{ issue.credit.source }}"
players_label: For
players_badge: "{{ rules.players.min }}{% if rules.players.max > rules.players.min %}–{{ rules.players.max }}{% endif %} players"
time_label: Time
time_badge: "{{ issue.minutes }} min"
age_label: Age
age_badge: "{{ issue.age }}+"

example: Ex.
turn_of: "{{ name }}’s turn"
otherwise: The other choice
score_of: "{{ name }}’s score"
start: Start
goal: Goal
start_square: Start
goal_square: "{{ number }} Goal"
round: ""
joker: Joker
playing_cards: Cards
dice: "{{ 'Dice' if rules.dice.count > 1 else 'Die' }}"
pawns: Pawns
pencil: Pencil
for_scores: For the scores
or_any_paper: Or any paper
sheets_count: "× {{ count }}"
one_each: 1 each
cards_count: "{{ word('count', n=count, one='card') }}"
dice_count: "× {{ count }}"
points: "{{ word('count', n=points, one='pt') }}"
gain: "{{ '+' if points >= 0 else '−' }}{{ word('count', n=points | abs, one='pt') }}"
winners: "{{ names | listed(', ', ' and ') }} {{ 'wins' if names | length == 1 else 'share the win' }}."
unfinished: The game goes on.

score_sheet: OvWords
date: Date
name: Name
total: Total
rank: Place
rank_unit: ""

deal_sheet: Dice sheet
rolls: Read from the top left, row by row
seed: "Seed: **{{ seed }}**"
board: Board
board_origin: "Seed: {{ seed }} · No. {{ number }}"
parts: Cut-outs
cut_line: Cut
fold_line: Fold (pawns stand like tents)
ruler: "True size if this measures {{ mm }} mm"
flip_note: "Print on both sides at true size, flipping on the {{ edge }} edge. Stack, fold and staple."

game_record: A whole game
game_result: The result
callout: "★ {{ names | listed('  ') }}"
running_score: How the score went
turns_axis: Turn
head_start: Head start
head_start_reminder: "If used: {{ values | listed(', ') }} by seat"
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
first_player: whoever last saw a flower
