# For play on screen, in the studio.
misses_to_go: 残りのはずれ
cards_seen: "{% if cards %}{{ cards | listed('と') }}です。{% endif %}"
ask_turn: "{{ word('cards_seen', cards=cards) }}{{ '次は、' if cards }}どれをめくりますか？"
ask_peek: "{{ word('cards_seen', cards=cards) }}どれをこっそり見ますか？"
ask_next: "{{ word('cards_seen', cards=cards) }}どうしますか？"
choice_more: もう1枚めくる
choice_go_on: 続ける
choice_keep: 自分でもらう
choice_give: "{{ name }}にあげる"
choice_peek: こっそり見る
