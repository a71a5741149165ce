# An issue may have its own words for these.
suit: "{{ '色' if rules.deck.own and rules.deck.suit_column in ('colour', '色') else 'マーク' }}"
trumps: 切り札
card_points: カードの点
card_total: "{{ word('points', points=total) }}"
trick_worth: "{{ word('card_total', total=total) }}"
column_rule: "**取ったカード**：{{ '書いてある数が、そのまま点です' if column in ('value', '数') else 'カードに書いてある点を、全部足します' }}{{ word('letter_values', but=()) }}"

side: "{{ 'チーム' if rules.partners else '人' }}"
way: "{{ {'left': '左どなり', 'right': '右どなり', 'across': '向かい', 'none': 'わたさない'}[way] }}"
zone_passed: わたすカード
zone_bid: 予想
zone_stage: 段階
zone_trumps: 切り札
zone_first_taker: 最初に勝った人
zone_last_taker: 前に勝った人
zone_is_extra: 延長
weak_to_strong: 右へいくほど強い →
trick_with_trumps: "場（{{ word('trumps') }}は{{ suit }}）"
hand_left: "{{ name }}の残りの手札"
under_card: "{{ name }}"
taker: "**{{ name }}**"
bid_of: "{{ name }}の予想"
before_passing: "{{ name }}がわたすカード"
after_passing: もらったカード
side_scores: "{{ names | listed('と') }}　{{ word('points', points=points) }}"
nth_deal: "ラウンド{{ number }}"
target_reminder: 取るたびに、ぬります
tricks_unit: 回
bid_and_points: 予想／点

noted_led: "{{ name }}は、{{ card }}を出して始めます。"
noted_followed: >-
  {% if rules.follow in ('suit', 'beat') %}{{ name }}は{{ suit }}を持っているので、その中から{{ card }}を出します。
  {%- else %}{{ name }}は、{{ card }}を出します。{% endif %}
noted_discarded: "{{ name }}は{{ suit ~ 'を持っていないので' if is_void }}、{{ card }}を出します。"
noted_trumped: "{{ name }}は{{ suit ~ 'を持っていないので' if is_void }}、{{ word('trumps') }}の{{ card }}を出します。"
noted_played_free: "{{ name }}は、いつでも出せる{{ card }}を出します。"
noted_reversed: "{{ card }}が出ているので、数の強さは逆です。"
noted_won_trick: >-
  {% if how == 'free' %}勝つのは{{ card }}です。
  {%- else %}{{ suit if how == 'suit' else word('trumps') }}でいちばん強いのは、{{ card }}です。{% endif -%}
  **{{ name }}**が、場のカードを取ります{% if points %}（{{ word('trick_worth', total=points) }}）{% endif %}。
noted_won_last_trick: "最後のトリックは、{{ name }}が取ります。"
noted_drew: "{{ name }}から順に、1枚ずつ引きます。"
noted_passed: "みんなが{{ rules.passing.cards }}枚ずつ選んで、{{ word('way', way=way) }}の人にわたします。"
noted_chose_trumps: "{{ name }}は、{{ suit }}を{{ word('trumps') }}に選びます。"
noted_bid: >-
  {% if barred is not none %}最後の{{ name }}は、合計がトリックの数と同じになる「{{ barred }}回」を言えません。
  {%- else %}{{ name }}は、手札を見て、{% endif %}「{{ bid }}回」と予想します。
noted_all_bid: "予想は、{% for who, bid in bids %}{{ who }}が{{ bid }}回{{ '、' if not loop.last }}{% endfor %}です。"
noted_dealt: "{{ name }}が親になり、カードを集めてくばりなおします。"
noted_played_on: 同点なので、もう1ラウンドあそびます。
noted_scored: >-
  {{ side | listed('と') }}は、{% for item in items %}{{ word('item_' ~ item.kind, item=item, cards=cards) }}{{ '、' if not loop.last }}{% endfor -%}
  で**{{ word('points', points=points) }}**。
item_tricks: "トリック{{ item.taken }}回"
item_cards: >-
  {% for name, count in cards if cards | length < 4 %}{{ name }}が{{ count }}枚{{ 'と' if not loop.last }}
  {%- else %}{{ word('card_points') }}が{{ word('card_total', total=item.taken) if item.taken else 'なし' }}{% endfor %}
item_exact: "ぴったり{{ word('card_total', total=item.taken) }}"
item_over: "{{ word('card_total', total=item.taken) }}の取りすぎ"
item_first_trick: 最初のトリック
item_last_trick: 最後のトリック
item_made: "予想{{ item.bid }}回{{ 'に' ~ item.taken ~ '回取って成功' if item.taken != item.bid else 'が当たり' }}"
item_missed: "予想{{ item.bid }}回{{ 'に' ~ item.taken ~ '回' if not (game.per_trick or rules.scoring.table) else 'がはずれ' }}"
item_nil_made: "予想{{ item.bid }}回が当たり"
item_nil_missed: "予想{{ item.bid }}回がはずれ"
item_swept_others: 全部取りの大逆転
item_swept_minus: 全部取りの大逆転
item_swept_by_other: 全部取りされた分

when_won_trick: トリックに勝った
when_won_with_trump: "{{ word('trumps') }}でトリックに勝った"
when_won_last_trick: 最後のトリックに勝った
when_led: トリックの{{ word('suit') }}を決めるカードを出した
when_followed: はじめのカードと同じ{{ word('suit') }}を出した
when_discarded: はじめのカードとちがう、{{ word('trumps') }}でもないカードを出した
when_trumped: ちがう{{ word('suit') }}のトリックに、{{ word('trumps') }}を出した
when_made_bid: 予想が当たった
when_missed_bid: 予想がはずれた

house_checked: カードを1枚出すたびに、当てはまるかどうかを確かめます。トリックの最後の1枚なら、勝った人が決まってからです。
house_among_equals: "同点の人がいたら、{{ word('who_next') }}から順に見て、近い人にします。"
who_next: "{{ '番のまわる向きで、次の席の人' if game.can_turn_round else '左どなりの人' }}"
who_previous: "{{ '番のまわる向きで、前の席の人' if game.can_turn_round else '右どなりの人' }}"
