# For play on screen, in the studio.
seat_hand: "{{ name }}{% if bid is not none %}（{{ tricks }}回／予想{{ bid }}回）{% elif tricks %}（{{ tricks }}回）{% endif %}"
last_trick_seen: 前のトリック
ask_play: どのカードを出しますか？
ask_pass: "{{ word('way', way=way) }}の人にわたすカードを、あと{{ left }}枚選びます。"
ask_trumps: "{{ word('trumps') }}は、どれにしますか？"
ask_bid: 何回取れると予想しますか？
bid_offered: "{{ bid }}回"
