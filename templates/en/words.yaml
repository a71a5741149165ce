# Short wordings: labels, headings of sheets, names in diagrams. Each is a small template.
sample_names: [Aoi, Haruto, Yui, Sota, Mei, Riku]
player: "{{ name }}"
first_player: the winner of rock, paper, scissors
month: "{{ 'January February March April May June July August September October November December'.split()[day.month - 1] }}"
count: "{{ n | number }} {{ one if n | abs == 1 else many | default(one ~ 's') }}"
indefinite: "{{ 'an' if thing[:1] in 'aeiou8A' else 'a' }} {{ thing }}"

rulebook: Rulebook
cover: Cover
quick: At a glance
memo: Notes
record: Games we played
record_players: Who played
record_winner: Winner
edition: "{% if issue.number is not none %}No. {{ issue.number }} · {% endif %}{{ word('month', day=issue.first_day) }} {{ issue.first_day.year }}{{ ' · Unofficial' if issue.credit }}"
edition_undated: "{{ 'Unofficial' if issue.credit }}"
cover_month: "{{ word('month', day=issue.first_day)[:3] }}"
cover_month_unit: "{{ issue.first_day.year }}"
cover_credit: "Unofficial edition of a game from {{ issue.credit.source }}"
players_label: For
players_badge: "{{ rules.players.min }}{% if rules.players.max > rules.players.min %}–{{ rules.players.max }}{% endif %} player{{ 's' if rules.players.max > 1 }}"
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
points_in_text: "{{ word('count', n=points, one='point') }}"
gain: "{{ '+' if points >= 0 else '−' }}{{ word('count', n=points | abs, one='pt') }}"
sum: "{{ word('count', n=score.total, one='point') }} in all"
tell_winners: "{% for name, points in others %}{{ name }} has {{ points | number }}{{ '. ' if loop.last else ', ' }}{% endfor %}**{{ names | listed(', ', ' and ') }} {{ 'wins' if names | length == 1 else 'share the win' }}**{{ ' with ' ~ word('points_in_text', points=total) if total is not none }}!"
winners: "{{ names | listed(', ', ' and ') }} {{ 'wins' if names | length == 1 else 'share the win' }}."
turn_of_all: Everybody at once
partners_win: "{{ names | listed(', ', ' and ') }} win as partners."
all_win: Everybody wins!
nobody_wins: The game wins this time.
drawn: It is a tie.
nobody_can_move: The game can go no further, so it is a tie.
turns_skipped: "({{ count | number }} turns later)"
prize: Prize
prize_reminder: ""
prize_unit: ""
unfinished: The game goes on.

rules_elsewhere: >-
  {% set names = listed.values() | map(attribute='name') | listed('”, “', '” and “') -%}
  See the rulebook for {{ '“' ~ names ~ '”' if names | length <= meant(140) else 'the special rules.' }}
score_sheet: Score sheet
date: Date
name: Name
total: Total
rank: Place
points_unit: pts
rank_unit: ""

deal_sheet: "{{ 'Deal sheet' if deals_pieces() else 'Dice sheet' }}"
rolls: Read from the top left, row by row
seed: "Code word: **{{ seed }}**"
board: Board
board_origin: "Code word: {{ seed }} · No. {{ number }}"
parts: Cut-outs
cut_line: Cut
fold_line: Fold (pawns stand like tents)
ruler: "True size if this measures {{ mm }} mm"
flip_note: "Print on both sides at true size, flipping on the {{ edge }} edge. Stack, fold and staple."

game_record: A whole game
added_up: "{% for each in values %}{{ each | number if loop.first else (' + ' if each >= 0 else ' − ') ~ each | abs | number }}{% endfor %}"
game_result: The result
callout: "★ {{ names | listed('  ') if names | listed('') | length <= meant(44) else names[0] | text ~ (' and more' if names[1:] else '') }}"
running_score: How the score went
turns_axis: Turn
head_start: Head start
footnote_mark: '\[{{ number }}\]'
footnote_label: '\[{{ number }}\]'
alert_note: Note
alert_tip: Tip
alert_important: Important
alert_warning: Warning
alert_caution: Caution
