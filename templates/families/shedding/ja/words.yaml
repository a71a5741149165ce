# An issue may have its own words for these.
suit: "{{ '色' if rules.deck.own and rules.deck.suit_column in ('colour', '色') else 'マーク' }}"
card_rank: "{{ '数や名前' if game.has_named_ranks else '数' }}"
pair: "同じ{{ '絵' if game.has_named_ranks else '数' }}{{ 'で同じ色' if rules.pairs.by == 'colour' }}のカード"
pile: 山
pile_kind: "{{ {1: '上り', -1: '下り', 0: '自由'}[way] }}の{{ word('pile') }}"
nth_pile: >-
  {% set ways = rules.piles.directions %}{% set way = ways[number - 1] -%}
  {{ word('pile') if ways | unique | list | length == 1 else word('pile_kind', way=way) }}{{ 'ABCDEF'[number - 1] if ways | select('==', way) | list | length > 1 }}
counted_cards: "{{ '引き取ったカード' ~ ('' if rules.finish.play_on else 'と、残った手札') if rules.piles.take else '手札に残ったカード' }}"
column_rule: "カードは、{{ '書いてある数がそのまま点' if column in ('value', '数') else '書いてある点のとおり' }}{{ word('letter_values', but=game.card_points | map('first') | list) }}"
card_total: "{{ word('points', points=total) }}"
table_talk: 相談はできますが、手札を見せたり、持っている数を言ったりしてはいけません。
level: "{{ {'easy': 'かんたん', 'normal': 'ふつう', 'hard': 'むずかしい'}[id] }}"
local_revolution: 革命
local_cut: "{{ game.power_names.cut[0] ~ '切り' if game.power_names.cut | length == 1 and game.power_names.cut[0] in game.order else '場を流すカード' }}"
local_back: "{{ 'イレブンバック' if game.power_names.back == ['J'] else 'ひっくり返すカード' }}"
local_locked: しばり
local_beat_wild: "{{ 'スペ' ~ meant(3) ~ '返し' if game.power_names.beats_wild == ['3S'] else '切り返し' }}"
local_exchanged: カード交換
local_fell: 都落ち
local_tunnelled: トンネル

short_revolution: "{{ rules.climb.revolution }}枚以上出すと、強さが逆に"
short_cut: "{{ game.powers.cut }}で、すぐ場が流れる"
short_back: "{{ game.powers.back }}で、場が流れるまで強さが逆に"
short_locked: "同じ{{ word('suit') }}が続いたら、その{{ word('suit') }}だけ"
short_beat_wild: "1枚の{{ game.wild }}には、{{ game.powers.beats_wild }}が勝つ"
short_exchanged: "下の順位の人が、強いカードをわたす（{{ rules.climb.exchange | listed('枚・') }}枚）"
short_fell: 前の1位は、先にあがられたら最下位
short_tunnelled: "はしまでつながったら、反対のはしから{{ 'だけ' if rules.rows.tunnel == 'one_way' else 'も' }}出せる"
titles: 1位の人を**大富豪**、最下位の人を**大貧民**とよびます。
example_revolution: 強さが、ひっくり返る
example_cut: すぐに場が流れる
example_back: 場が流れるまで、逆に
example_locked: "同じ{{ word('suit') }}が続いた"
example_beat_wild: いちばん強いカードに勝つ
example_exchanged: もらって、返す
example_tunnelled: 反対のはしから出す

note_played: 出した
note_drawn: 引いた
zone_taken: 引き取ったカード
weak_to_strong: 右へいくほど強い →
own_hand: 自分の手札
part_of_table: 場の一部
table_with_suit: "場（{{ suit }}の指定）"
just_played: 出したカード
before_exchange: 返すカード
after_exchange: もらったカード
arrow_draw: 引く
arrow_throw: すてる
seat_scores: "{{ name }}　{{ word('points', points=points) }}"
nth_deal: "ラウンド{{ number }}"
points_unit: "{{ '枚' if rules.together else '点' if game.is_scored }}"
cards_unit: 枚
place_unit: 位

noted_played: >-
  {% set what = cards | listed('と' if cards | length < 3 else '・') -%}
  {% set subject = ('続けて、' if top else '') if is_named and rules.play in ('piles', 'rows') else '' if is_named else name ~ 'は、' -%}
  {% if rules.play == 'piles' %}{{ subject }}{{ 'からっぽの' if not top }}{{ word('nth_pile', number=pile) }}{% if top %}の{{ top }}の上{% endif %}に、{{ {'back': 'ちょうど' ~ rules.piles.back ~ 'もどる', 'suit': '同じ' ~ word('suit') ~ 'の', 'equal': '同じ数の'}.get(why, '') }}{{ what }}を出します。
  {%- elif rules.play == 'rows' %}{{ subject }}{% if why == 'beside' %}{{ top }}のとなりに{% endif %}{{ what }}をならべます。
  {%- elif rules.play == 'climb' %}{{ '今は、強さが逆です。' if is_reversed and why == 'climb' }}{{ name }}は、{% if top %}場の{{ top | listed('・') }}に、{% endif %}{{ what }}を出します。
  {%- elif why in ('suit', 'rank', 'next') %}{{ subject }}{{ top }}{{ 'のとなりの数' if why == 'next' else 'と同じ' ~ word('suit' if why == 'suit' else 'card_rank') }}の{{ what }}を出します。
  {%- else %}{{ subject }}{{ {'wild': 'いつでも出せる', 'named': '言われた' ~ word('suit') ~ 'の', 'stacked': '引くかわりに'}.get(why, '') }}{{ what }}を出します。{% endif %}
noted_played_wild: >-
  {% if rules.play == 'match' %}{% if suit %}「次は{{ suit }}！」と決めました。{% else %}次の人は、何でも出せます。{% endif %}
  {%- elif rules.play == 'rows' %}{{ name }}は、{{ card }}の場所に{{ joker }}を出します。{{ to }}は{{ card }}をならべて、{{ joker }}を受け取ります。
  {%- elif rules.play == 'piles' %}この上には、何でも出せます。{% endif %}
noted_played_run: 数が続いた、階段です。
noted_tunnelled: はしまでつながった列なので、反対がわから出せます。
noted_drew: "{{ name }}は{{ '出せるカードがないので' if had_none }}、山札から{{ count }}枚引きます。"
noted_drew_from: "{{ name }}は、{{ to }}の手札から1枚引きます。"
noted_paired: "{{ cards | listed('と') }}がそろったので、すてます。"
noted_unpaired: ペアにならないので、手札が1枚ふえます。
noted_paired_after: "{{ name }}は、そろった{{ cards | listed('・') }}をすてます。"
noted_refilled: "山札から{{ count }}枚引きます。"
noted_changed: "手札を{{ count }}枚、山札ととりかえます。"
noted_reshuffled: 出たカードをまぜて、山札を作りなおします。
noted_passed: "{{ name }}は{{ '、出せるカードがありません' if is_refused else '出せるカードがないので、パスします' if had_none else '、パスします' }}。"
noted_fell_short: 枚数が足りないので、パス1回と数えます。
noted_used_pass: "パスは、{{ 'あと' ~ left ~ '回です' if left else 'これで使い切りました' }}。"
noted_out_of_passes: もうパスが残っていないので、ここで終わりです。
noted_dropped_out: "もうパスが残っていないので、**失格**です。{{ '手札を全部、場にならべます。' if rules.play == 'rows' }}"
noted_stalled: だれも出せないので、ここで終わりです。
noted_owes: "次の人が引くのは、**{{ count }}枚**です。"
noted_penalised: "{{ name }}は、{{ count ~ '枚引かされます' if count else '山札がないので、引かずにすみます' }}。"
noted_took: >-
  {{ name }}は{{ '出せるカードがないので' if had_none }}、
  {%- if rules.play == 'follow' %}場の{{ count }}枚を手札に入れます。
  {%- else %}{{ word('nth_pile', number=pile) }}の{{ count }}枚を引き取ります{% if not rules.together %}（{{ word('card_total', total=points) }}）{% endif %}。{% endif %}
noted_reversed: 番のまわる向きが、反対になります。
noted_skipped: "{{ name }}は、とばされます。"
noted_goes_again: "もう1回、{{ name }}の番です。"
noted_gave: "{{ to }}に、{{ count }}枚わたします。"
noted_threw: "さらに、{{ count }}枚すてます。"
noted_swapped: "{{ to }}と、手札をとりかえます。"
noted_revolution: "**{{ word('local_revolution') }}**です！数の強さが、{{ 'もとにもどります' if is_undone else '逆になります' }}。"
noted_back: 場が流れるまで、数の強さがひっくり返ります。
noted_cut: "**{{ word('local_cut') }}**です！"
noted_beat_wild: "**{{ word('local_beat_wild') }}**です！"
noted_locked: "同じ{{ word('suit') }}が続いたので、場が流れるまで{{ suits | listed('と') }}しか出せません。"
noted_cleared: "{{ '場が流れて' if rules.play == 'climb' else 'いちばん強いカードが決まり' }}、次は**{{ name }}**から始めます。"
noted_exchanged: "{{ name }}は、{{ to }}から強いカードを{{ count }}枚もらい、好きな{{ count }}枚を返します。"
noted_one_left: "{% if rules.finish.call %}「{{ rules.finish.call | text }}」{% endif %}"
noted_went_out: "{{ 'これで、' if is_named else name ~ 'は、' }}{{ '手札を出し切りました' if rules.together or rules.piles.take else place ~ '位であがりです' }}。"
noted_fell: "前の1位の{{ name }}は、**{{ word('local_fell') }}**で{{ place }}位です。"
noted_fouled: "そのカードであがるのは反則なので、{{ name }}は{{ place }}位です。"
noted_dealt: "カードを集めてくばりなおします。"
noted_counted: "残ったカードは、{{ left }}枚です。"
noted_scored: >-
  {% for who, place, points in results if game.is_scored %}{{ who }}は**{{ word('points', points=points) }}**{{ 'です。' if loop.last else '、' }}{% endfor %}

when_played: カードを出した
when_played_wild: "{{ game.wild }}を出した"
when_played_set: 同じ数をまとめて出した
when_played_run: 階段を出した
when_went_back: "{{ '同じ' ~ word('suit') ~ 'だから出せる' if rules.piles.same_suit }}{{ 'カードか、' if rules.piles.same_suit and rules.piles.back }}{{ '数がもどる' if rules.piles.back }}カードを出した"
when_drew: 出すかわりに山札から引いた
when_penalised: カードを引かされた
when_passed: パスした
when_took: 場のカードを引き取った
when_cleared: 場がかたづいて、自分から始めることになった
when_revolution: "{{ word('local_revolution') }}を起こした"
when_paired: 引いたカードがペアになった
when_unpaired: 引いたカードがペアにならなかった
when_one_left: 手札が残り1枚になった
when_went_out: 手札がなくなってあがった

house_checked: >-
  {% if rules.play == 'pairs' %}1枚引いて、ペアをすてたあとに、当てはまるかどうかを確かめます。手札がかわってペアができたら、それもすぐにすてます。
  {%- else %}{{ '山札から引いたあと、' if rules.refill }}番の終わりに、当てはまるかどうかを確かめます。{% endif %}
house_played: "{{ piece }}を{{ 'ペアにした' if rules.play == 'pairs' else '出した' }}"
