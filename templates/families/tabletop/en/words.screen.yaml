# For play on screen, in the studio.
ask_by_rule: "{{ word('house_fired', rule=rule) }} {{ question }}"
ask_hand_over: "Which will you give to {{ name }}?"
ask_put: "Which will you {% if id == 'discard' %}discard{% else %}put on the {{ zone }}{% endif %}?"
