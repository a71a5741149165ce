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
points_unit: pts
rank_unit: ""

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
round: "{% if rules.rounds == 2 %}{{ ['First half', 'Second half'][round - 1] }}{% elif rules.rounds > 2 %}Round {{ round }}{% else %}The game{% endif %}"
the_round: "{{ 'the ' if rules.rounds == 2 }}{{ word('round', round=round) | lower }}"
later_rounds: "{{ 'the second half' if rules.rounds == 2 else 'the next round' }}"
starter: >-
  {{ {'first': 'the player who began the game',
      'next': 'the player to the left of whoever moved last',
      'trailing': 'the player with the fewest points so far'}[rules.rulings.second_half_starter] }}
room: Room
room_kind: A big table
numbers: "{% if ranks | length > 2 and ranks | join == 'A23456789'[:ranks | length] %}{{ ranks[0] }} to {{ ranks[-1] }}{% else %}{{ ranks | listed(', ') }}{% endif %}"
courts: "{{ ranks | listed(', ') }}"
tens: 10s
points_as_printed: >-
  {% if odd %}{{ word('points_by_rank', values=odd) }}; others as shown
  {%- else %}The number shown{{ ' (A = ' ~ values['A'] ~ ')' if 'A' in values }}{% endif %}
points_by_rank: "{% for rank, points in values.items() %}{{ rank }}={{ points }}{{ ', ' if not loop.last }}{% endfor %}"
points_by_count: "{% for points in values %}{{ ['One', 'two', 'three', 'four'][loop.index0] }} {{ points }}{{ ', ' if not loop.last }}{% endfor %}"
points_each: "{{ word('count', n=points, one='point') }} each"
prize_reminder: "Total × {{ word('money', amount=rules.scoring.yen_per_point) }}"
prize_unit: yen
money: "¥{{ amount | number }}"
sum: "{{ word('count', n=score.total, one='point') }} → {{ word('money', amount=score.prize) }}"
by_count: As a set
deal_sheet: Deal sheet
level: "{{ level | capitalize }}"
rival_start: Head start
rival_start_reminder: "Rival only: {% for level, points in levels.items() %}{{ level }} {{ points }}{{ ', ' if not loop.last }}{% endfor %}"
ruling: >-
  {{ {'court_match': 'A picture card could match',
      'past_goal': 'A pawn is past the goal',
      'overshoot_match': 'An inexact roll could match',
      'second_half_starter': 'Somebody starts a later round'}[name] }}
first_player: whoever last got New Year money
card_is: Every one is a relative’s house.
prize: New Year money
prize_in_text: New Year money
