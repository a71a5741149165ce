the_start: スタート
the_goal: ゴール
the_square: "{{ number }}のマス"
tell_moved: "{{ name }}は{{ roll }}を出して、{{ square }}に止まります。"
tell_stayed: "{{ name }}は{{ roll }}を出しましたが、ゴールまでは{{ left }}マスなので、動きません。"
tell_stopped: "{{ name }}は{{ roll }}を出しましたが、{{ square }}でストップです。"
tell_bounced: "{{ name }}は{{ roll }}を出して、ゴールで{{ excess }}あまるので、{{ square }}まで戻ります。"
tell_overshot: "{{ name }}は{{ roll }}を出して、目があまったままゴールします。"
tell_on: "できごとで、**{{ square }}へ進みます**。"
tell_back: "できごとで、**{{ square }}へ戻ります**。"
tell_chain: "ここのできごと{{ 'も起こります' if rules.rulings.chain else 'は起こりません' }}。"
tell_will_rest: "**{{ turns }}回休み**になりました。"
tell_roll_again: 続けて**もう1回**ふります。
tell_gained: "**{{ points }}点**もらいます。"
tell_nothing_to_lose: 点を持っていないので、へりません。
tell_lost: "{{ '持っている' if is_all }}**{{ points }}点**がへります。"
tell_shared: "{{ name }}と同じマスです。"
tell_bumped: "先にいた{{ name }}は、{{ square }}へ動きます。"
tell_arrived: "**{{ place }}着**です！"
tell_rested: "{{ name }}は、番を休みます。"
