# Balance reports, puzzles, challenges and duplicate play.
balance: Balance report
seat_bar: "Seat {{ seat }} ({{ bot }})"
side_bar: "Seats {{ seats | listed('+') }} ({{ bot }})"
skill_bar: "One {{ bot }}, the rest {{ against }}"
topic_bar: "{% if not name %}{{ word('ruling', name=part) }}{% else %}{{ name }}{{ ' (exception)' if part }}{% endif %}"
puzzles: Puzzles
answers: Answers
nth_roll: "Roll {{ n }}"
puzzle_title: "No. {{ number }}  {{ '★' * stars }}{{ '☆' * (3 - stars) }}  Score {{ best }}"
answer_title: "No. {{ number }}: {{ word('count', n=best, one='point') }}"
choice_made: >-
  {% set choice = turn.steps[-1].label -%}
  {{ 'Choose ' ~ choice if choice.isdigit() or not turn.rules else specials[turn.rules[0]].name }}
greedy_remark: "No other play scores {{ best }}. Taking the most at every turn gives only {{ greedy }}."
challenges: Solo challenge
duplicate: Duplicate play
duplicate_dice: The dice
duplicate_results: Table against table
seat_dice: "Rolls for seat {{ seat }}"
rival_took: "Rival: {{ cards | listed(' ') if cards else 'none' }}"
ruling: "Ruling {{ name }}"
together: "{{ names | listed(' with ') }}"
situation_stuck: A game that can go no further
situation_tie: A tie
situation_no_move: No move
