# For play on screen, in the studio.
sheet_of: "{{ name }}のシート"
ask_keep: "目は{{ dice | listed('・') }}。どれを残しますか？（あと{{ left }}回ふれます）"
ask_write: "目は{{ dice | listed('・') }}。どこに使いますか？"
choice_stand: この目で決める
choice_keep: 残して、ふりなおす
choice_roll_all: 残さずに、ふりなおす
entry_made: "{% if used %}{{ used | listed('・') }}で、{% endif %}{{ '×を書く' if not n else n ~ word('cell_unit') ~ 'ぬる' if row.colouring else n ~ 'を書く' }}"
