# For play on screen, in the studio.
ask_by_rule: "{{ word('house_fired', rule=rule) }}{{ question }}"
ask_hand_over: "{{ name }}に、どれをわたしますか？"
ask_put: "どれを{% if id == 'discard' %}すてます{% else %}{{ zone }}に置きます{% endif %}か？"
