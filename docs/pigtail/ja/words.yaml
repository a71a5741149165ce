oink: ブー！
same: "{{ 'マーク' if rules.match == 'suit' else '数字' }}"
pile: まんなかの山
drew: めくったカード
played: 出した手札
taken: 手札になる
hand: 手札
hand_reminder: 1枚につき−1点
choice_draw: めくる
