# What a screen reader says in place of a picture. `art_<name>` describes the drawing of that name.
alt_picture: Illustration
alt_cover: "The cover picture of {{ title }}{% if issue.mascot and not issue.cover %}, with {{ issue.mascot.name }} at play{% endif %}"
alt_card: "{{ {'A': 'ace', 'J': 'jack', 'Q': 'queen', 'K': 'king'}.get(card.rank, card.rank) }} of {{ {'S': 'spades', 'H': 'hearts', 'D': 'diamonds', 'C': 'clubs'}[card.suit] }}"
alt_die: "a die showing {{ pips }}{{ {'chosen': ' (chosen)', 'crossed': ' (crossed out)'}.get(mark, '') }}"
alt_pawn: "pawn {{ seat }}"
alt_nothing: nothing
alt_rolled: "Rolled: {{ dice }}"
alt_strip: Part of the track. From the left, each square’s number and what is on it
alt_gap: a gap
alt_taken: which is taken
alt_stand: "{{ name ~ '’s pawn' if name else 'Pawn ' ~ seat }} {% if start == end %}is on {{ end }}{% else %}moves from {{ start }} to {{ end }}{% endif %}"
alt_course: A track of cards, in order from the start
alt_street: "A road with places for {{ count }} cards"
alt_trail: The board, in order from the start
alt_jump: "an arrow from {{ start }} to {{ end }}"
alt_rolls: Rolls of the dice, in order from the top left
alt_bars: A bar chart
alt_lines: A chart of the scores, turn by turn, which end as follows
alt_heat: "The board, darker where pawns land more often. The commonest squares are {{ squares }}"
alt_tile: "Part {{ name }} of the board"
alt_dice_nets: "Paper dice to cut out and fold: {{ count }}"
alt_backs: The pattern on the backs of the cards
alt_face_down: face down
alt_marked: (highlighted)
alt_row: "row {{ number }}"
alt_assembly: The shape to cut out, and the finished piece
alt_qr: "A QR code for {{ address }}"
art_step_roll: A die is rolling
art_step_move: A pawn hops along the squares
art_step_deal: Cards are dealt from a pile
art_step_draw: A card is drawn from a pile
art_step_take: Several cards are taken
art_step_play: A card is played from a hand
art_step_flip: A card is turned over
art_step_pass: One player passes to another
art_step_choose: A finger points to a choice
art_round_table: Players sit round a table
art_story_05: Kintaro wrestles a bear under carp streamers, and the animals cheer
art_story_11: In an autumn wood a squirrel, a tanuki and a fox sit round the cards, and an owl reads one out
art_story_01: Takashi runs through town in a kimono with New Year envelopes, and the children chase him
art_story_02: Two children throw beans, and a red ogre runs away
art_story_04: A family with a picnic and a dog walks towards a cherry tree in full bloom
art_story_09: Under the full moon, a rabbit and a raccoon dog stack dumplings high
art_die_1: A die showing one
art_die_2: A die showing two
art_die_3: A die showing three
art_die_4: A die showing four
art_die_5: A die showing five
art_die_6: A die showing six
