# For play on screen, in the studio.
last_bids_seen: 前の勝負
ask_bid: "{{ cards | listed('と') }}が出ました。どのカードで勝負しますか？"
ask_prize: どれを取りますか？
