# Names of zones, pieces and places. A family adds `zone_<id>` and `choice_<label>` for its own.
zone: "{{ word_or('zone_' ~ id, id) }}"
choice: "{{ word_or('choice_' ~ label, label) }}"
zone_of: "{{ name }}の{{ zone }}"
handed_over: "{{ giver }}から{{ taker }}へ"
handed_taken: "{{ zone }}から{{ name }}へ"
handed_put: "{{ name }}から{{ zone }}へ"
handed_shown: "{{ name }}が見せる"
nth_seat: "{{ seat }}番の人"
zone_deck: 山札
zone_stock: 山札
zone_hand: 手札
zone_hands: 手札
zone_discard: すて札
zone_pile: 場の山
zone_table: 場
zone_trick: 場
zone_won: 取った札
zone_tricks: 取った回数
zone_trump: 切り札
zone_board: マス目
zone_supply: 手もと
zone_dice: サイコロ
zone_kept: 残した目
zone_chips: チップ
zone_score: 得点
zone_box: 箱
zone_bonus: とくべつな点
choice_yes: はい
choice_no: いいえ
choice_none: なし
choice_pass: パス
choice_draw: 引く
choice_roll: ふる
choice_stop: やめる
cell: >-
  {% if columns == 3 and rows == 3 -%}
  {{ '左上 上 右上 左 まんなか 右 左下 下 右下'.split()[3 * row + column - 4] }}のマス
  {%- elif rows == 1 %}左から{{ column }}番目{% else %}上から{{ row }}段目の左から{{ column }}番目{% endif %}
piece_list: "{{ pieces | listed('と' if pieces | length < 3 else '・') }}"
piece_count: "{{ {'cards': 'カード', 'dice': 'サイコロ', 'tokens': 'コマ'}[kind] }}{{ word('thing_count', count=count, unit='', kind=kind) }}"
pawn: コマ
die_showing: "{{ pips }}の目"
dice_for: サイコロ
so_many_each: "1人に{{ count }}個"
paper: 紙
for_the_grid: マス目をかきます
own_points: 得点
nth_game: "{{ number }}回目"
as_dealt: くばったところ
as_shuffled: まぜたところ
from_the_top: "{{ zone }}（上から順に）"
own_piece: "「{{ name }}」"
held_deck: "{{ name }}"
held_things: "{{ name }}"
held_all_cards: カード
held_cards: >-
  {% if pack.ranks %}{% for suit in pack.suits if pack.suits | length < 4 %}{{ word('suit_name', suit=suit) }}{{ 'と' if not loop.last else 'の' }}{% endfor -%}
  {{ 'AからKまで' if pack.ranks | length == 13 else pack.ranks | listed('・') }}{% if pack.without %}（{{ pack.without | listed('・') }}はぬきます）{% endif %}{% else %}{{ pack.cards | listed('・') }}{% endif -%}
  {{ ('と' if pack.cards else '') ~ 'ジョーカー' ~ pack.jokers ~ '枚' if pack.jokers else '' }}

# Cards as settings name them.
letter_values: >-
  {% for rank, number in game.pack.letters.items() if rank not in but %}{{ '（' if loop.first }}{{ rank }}は{{ number }}{{ '）' if loop.last else '、' }}{% endfor %}
own_numbered: "「{{ name }}」の{{ value }}"
own_coloured: "{{ word('own_colour', colour=colour) }}の{{ name }}"
own_colour: "{{ {'red': '赤', 'blue': '青', 'sky': '水色', 'green': '緑', 'yellow': '黄色', 'orange': 'オレンジ', 'purple': 'むらさき', 'pink': 'ピンク', 'brown': '茶色', 'ink': '黒', 'grey': '灰色', 'paper': '白'}.get(colour) or word_or('colour_' ~ colour, colour) }}"
whole_suit: "{{ word('suit_name', suit=suit) }}"
cards_of_colour: "{{ '赤い' if is_red else '黒い' }}カード"
cards_and: "{{ names | listed('と' if names | length < 3 else '・') }}"
cards_or: "{{ names | listed('か' if names | length < 3 else '・') }}"
cards_but: "{{ others | listed('・') ~ '以外の' if others | length < 4 else 'そのほかの' }}{{ name }}"
