# For play on screen, in the studio.
cards_taken: 取ったカード
ask_die: "目は{{ dice | listed('と') }}。どう進みますか？"
choice_die: "{{ die }}で進む"
choice_stay: 動けません
