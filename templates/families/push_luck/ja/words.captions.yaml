first_roll: "{{ name }}の目は、{{ dice | listed('と') }}"
next_roll: "次は{{ dice | listed('と') }}"
tell_rolled: "{{ roll }}{% for each in bonuses %}（**{{ specials[each].name }}**）{% endfor %}で{{ word('points', points=points) }}。"
tell_bust: "{{ roll }}で「**{{ specials[rule].name }}**」です。"
tell_turn_lost: "{{ word('turn_points') }}はなくなります。"
tell_nothing_won: 何ももらえません。
tell_bank_lost: "{{ word('banked') }}は{{ before }}から{{ after }}にへります。"
tell_no_bonus: "「{{ specials[rule].name }}」にはなりません。"
tell_stopped: "ここでやめて、{{ word('tell_banked', before=before, after=after) }}"
tell_banked: "{{ word('banked') }}は{{ word('points', points=before) }}から**{{ word('points', points=after) }}**になりました。"
tell_won: "{{ name }}の勝ちです！"
tell_last_round: ほかの人は、あと1回ずつです。
tell_over: これでゲームは終わりです。
