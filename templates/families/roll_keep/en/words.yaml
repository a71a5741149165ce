# An issue may have its own words for these.
box: box
boxes: boxes
row: row
rows: rows
cell_unit: cell
line: "{{ word('box') if not game.has_rows else word('row') if game.lines | map(attribute='row.cells') | min > 1 else word('box') ~ ' or ' ~ word('row') }}"
lines: "{{ word('boxes') if not game.has_rows else word('rows') if game.lines | map(attribute='row.cells') | min > 1 else word('boxes') ~ ' and ' ~ word('rows') }}"
full: when full
leftovers: leftovers
bonus: Bonus
repeat_bonus: Repeat bonus

choice: "{{ game.names.get(label, label) }}"
round: "Round {{ round }}"
sheets_needed: "{{ 'One each' if each else 'One for all' if rules.players.max > 1 else 'One' }}"
to_write: "{{ 'And crayons' if game.colours else 'For the sheet' }}"
nth_roll: "{{ 'The roll' if is_only else 'Roll ' ~ number }}"
line_of: "{{ name }}: {{ box }}"
sheet_is_full: Turns left
signed: "{{ word('points', points=points) }}"
cell_count: "{{ word('count', n=n, one=word('cell_unit')) }}"

# What the dice must show, and what comes of it.
faces: "{% for pips in faces %}{{ pips }}s{{ '' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}"
unnamed: >-
  {% if row.sets or row.run or row.shows %}{{ word('shape', row=row) | capitalize }}
  {%- elif row.face | length == 1 and row.face[0] < 11 %}{{ 'Ones Twos Threes Fours Fives Sixes Sevens Eights Nines Tens'.split()[row.face[0] - 1] }}
  {%- elif row.face %}{{ word('faces', faces=row.face) }}{% elif row.every %}Only {{ word('faces', faces=row.every) }}
  {%- elif row.total or row.at_least or row.at_most %}Total {{ word('totals', row=row) }}
  {%- else %}{{ {'rising': 'Rising', 'falling': 'Falling', 'any': 'Anything'}[row.order] }}{% endif %}
shape: >-
  {% set more = ' or more' if row.or_more else '' -%}
  {% if row.run %}a run of {{ row.run }}{{ more }}{% elif row.shows %}{{ row.shows | listed('-') }}
  {%- elif row.sets[1:] and row.sets | max == 1 and not row.may_match %}{{ row.sets | length }} different numbers
  {%- elif row.sets[1:] and row.sets | min == row.sets | max %}{{ row.sets | length }} {{ 'pairs' if row.sets[0] == 2 else 'sets of ' ~ row.sets[0] }}
  {%- else %}{{ row.sets | listed(', ', ' and ') }}{{ more }} alike{% endif -%}
  {{ ' among ' ~ word('faces', faces=row.face) if row.face }}
totals: >-
  {% if row.total %}{{ row.total | listed(', ', ' or ') }}{% elif row.at_least and row.at_most %}{{ row.at_least }} to {{ row.at_most }}
  {%- else %}{{ row.at_least or row.at_most }} or {{ 'more' if row.at_least else 'less' }}{% endif %}
pattern: >-
  {{ ([
    word('shape', row=row) if row.sets or row.run or row.shows else row.face and 'any ' ~ word('faces', faces=row.face),
    row.every and 'nothing but ' ~ word('faces', faces=row.every),
    (row.total or row.at_least or row.at_most) and ('those' if row.face else 'all the dice') ~ ' adding up to ' ~ word('totals', row=row),
  ] | select | listed(', with ') or 'any dice') | capitalize }}
amount: >-
  {% set some = row.face or row.sets or row.run or row.shows -%}
  {% if counts is number %}{{ word('cell_count', n=counts) if row.colouring else counts if row.table or row.each is not none else word('points', points=counts) }}{% else -%}
  {{ {'used': 'their sum' if some else 'sum of all', 'total': 'sum of all', 'rest': 'sum of the rest', 'count': 'one for each'}[counts] }}
  {{- ' × ' ~ row.times if row.times > 1 }}{{ ' + ' ~ row.plus if row.plus }}{% endif -%}
  {{ ' (+' ~ row.served ~ ' on the first roll)' if row.served }}
line_reminder: >-
  {{ word('pattern', row=row) }}: {{ 'colour ' if row.colouring }}{{ word('amount', row=row, counts=counts) }}
  {{- '. ' ~ word('points', points=row.each) ~ ' a ' ~ word('cell_unit') if row.each is not none }}
  {{- '. +' ~ row.full ~ ' ' ~ word('full') ~ ('' if row.colouring else ' with no ×') if row.full }}
some_lines: >-
  {% set all = game.names.values() | list %}{% set first = all.index(names[0]) -%}
  {% if names[3:] and names == all %}all the {{ word('lines') }}
  {%- elif names[3:] and names == all[first:first + names | length] %}{{ names[0] }} to {{ names[-1] }}
  {%- else %}{{ names | listed(', ', ' and ') }}{% endif %}
from_to: "{{ first }} to {{ last }}"
that_face: That number
subtotal: Subtotal
sum_of: "Of {{ word('some_lines', names=names) }}"
bonus_reminder: >-
  {{ word('points', points=bonus.points) }} for {% if bonus.at_least %}a subtotal of {{ bonus.at_least }} or more
  {%- else %}filling {{ word('some_lines', names=names) }}{{ ' with no ×' if game.crosses }}{% endif %}
repeat_reminder: "{% for name, points in repeats %}{{ points }} for {{ name }} again{{ ', ' if not loop.last }}{% endfor %}"
turns_row: "{{ 'Turns' if rules.sharing == 'all' else 'Your turns' }}"
turns_reminder: "{{ 'Tick one off after each' if game.has_rows else 'Keep a tally, up to ' ~ rules.turns }}"
saved_row: Saved rolls
saved_reminder: A ring for each; strike it out when used

noted_rolled: >-
  {% if number == 1 %}{{ name }} rolls {{ faces | listed('-') }}.
  {%- elif kept %}Keeping {{ kept | listed('-') }}, the next roll brings {{ faces | listed('-') }}.
  {%- else %}Rolling everything again brings {{ faces | listed('-') }}.{% endif %}
noted_offered: "That leaves {{ dice | listed('-') }} for {{ name }}."
noted_opened: "First, in place of {{ word('leftovers') }}, {{ name }} rolls {{ dice | listed('-') }}."
noted_declined: "{{ name }} {{ 'lets that go' if had_choice else 'has no use for that' }}."
noted_blank: "{{ name }} has nothing to colour."
noted_finished: "{{ name }} has finished, and is skipped."
noted_scored: >-
  {% if line.row.served and is_served %}As it came in one roll, {% elif entry.used | length < rules.dice.count %}With {{ entry.used | listed('-') }}, {% endif -%}
  {{ name }} {% if line.row.colouring %}colours **{{ word('cell_count', n=[entry.number, line.row.cells - before | length] | min) }}** of{% else %}writes **{{ entry.number }}** in{% endif %} “{{ box }}”{{ ', which is all that was left' if line.row.colouring and entry.number > line.row.cells - before | length }}.
noted_crossed: "{{ name }} puts a **×** in “{{ box }}”."
noted_just_missed: It was one die short.
noted_filled: "“{{ box }}” is full{{ ', for a bonus of ' ~ points if points }}!"
noted_earned: "That also earns “{{ box }}”: **{{ word('points', points=points) }}**."
noted_repeated: "It is “{{ box }}” again, so {{ name }} gains **{{ word('points', points=points) }}**."

when_scored: "you {{ 'write a number or colour' if game.writes and game.colours else 'write a number' if game.writes else 'colour' }} on your sheet"
when_crossed: you write a ×
when_served: you score without rolling again
when_filled: "you fill a whole {{ word('row') }}{{ ' with no ×' if game.crosses }}"
when_earned: you earn a bonus
when_received: "you use the {{ word('leftovers') }}"

house_checked: >-
  {% set all = house_rules.values() | map(attribute='facts.house_rule') | list -%}
  Check these after writing on the sheet.
  {{- ' Look at all the dice as they lie after the last roll.' if all | selectattr('when.reads_dice') | list }}
  {{- ' A missed turn counts as one of your turns.' if rules.turns and rules.sharing != 'all' and all | selectattr('then', '==', 'miss_turn') | list }}
  {{- ' An extra turn does not count as one of your turns.' if rules.turns and rules.sharing != 'all' and all | selectattr('then', '==', 'extra_turn') | list }}
  {{- ' Skip anybody who has finished, and play on until all have.' if rules.players.max > 1 and all | rejectattr('then', 'in', ('gain', 'lose')) | list }}
