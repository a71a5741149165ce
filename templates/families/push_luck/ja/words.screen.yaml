# For play on screen, in the studio.
ask_bank: "目は{{ dice | listed('と') }}。{{ word('turn_points') }}は{{ word('points', points=at_stake) }}です。どうしますか？"
choice_bank: やめて、ためる
choice_roll: もう1回ふる
