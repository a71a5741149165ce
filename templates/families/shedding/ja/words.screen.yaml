# For play on screen, in the studio.
seat_hand: "{{ name }}{% if place %}（{{ place }}位）{% elif has_passed %}（パス）{% elif passes is not none %}（パス あと{{ passes }}回）{% endif %}"
table_to_beat: "{{ word('zone_table') }}{% if name %}（{{ name }}）{% endif %}{{ '　強さが逆' if is_reversed }}{% if is_locked %}　{{ word('local_locked') }}{% endif %}"
cards_to_go: 残りのカード
passes_to_go: 残りのパス
cards_owed: 引く枚数
ask_play: どのカードを出しますか？
ask_no_card: 出せるカードがありません。
ask_return: "{{ name }}から、{{ cards | listed('と') }}をもらいました。どのカードを返しますか？"
ask_suit: "次の{{ word('suit') }}は、どれにしますか？"
ask_change: どのカードをとりかえますか？
ask_swap: だれと、手札をとりかえますか？
ask_draw_from: だれの手札から引きますか？
choice_draw: 山札から引く
choice_stop: ここまでにする
choice_take: "{{ word('pile') }}を引き取る"
choice_in_place_of: この場所に出す
