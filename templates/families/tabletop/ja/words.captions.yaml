# A turn's sentences. A family adds `noted_<kind>` for what it notes, and `chosen_<label>` for a choice.
subject: "{% if not is_repeated %}{{ name }}は、{% endif %}"
tell_noted: "{{ word('noted_' ~ kind, **facts) if worded('noted_' ~ kind) }}"
tell_pick: >-
  {% if worded('chosen_' ~ label) %}{{ word('chosen_' ~ label, name=name) }}
  {%- else %}{{ subject }}「{{ choices | listed('・') }}」を選びます。{% endif %}
tell_play: "{{ subject }}{{ pieces }}を{{ target }}に置きます。"
tell_draw: "{{ subject }}{{ source }}から{{ pieces }}を引きます。"
tell_take: "{{ subject }}{{ source }}の{{ pieces }}を取ります。"
tell_hand_over: "{{ subject }}{{ pieces }}を{{ taker }}にわたします。"
tell_place: "{{ subject }}{{ target }}に{{ pieces }}を置きます。"
tell_step: "{{ subject }}{{ pieces }}を矢印のように動かします。"
tell_move: "{{ source }}の{{ pieces }}を、{{ target }}に置きます。"
tell_remove: "{{ source }}の{{ pieces }}は、ゲームから外れます。"
tell_deal: "{{ source }}から、{{ word('thing_count', count=count, unit='', kind=kind) ~ 'ずつ' if count else '全部' }}くばります。"
tell_show: "{{ subject }}{{ pieces }}を見せます。"
tell_turn_up: "めくると、{{ pieces }}です。"
tell_peek: "{{ subject }}{{ source }}の{{ pieces }}をこっそり見ます。"
tell_shuffle: "{{ source }}を、よくまぜます。"
tell_roll: "{% if dice %}{{ name }}の目は、{{ dice | listed('と' if dice | length < 3 else '・') }}です。{% else %}{{ name }}は、見せずにふります。{% endif %}"
tell_count: "{{ counter }}は、{{ number | string | replace('-', '−') }}になります。"
noted_stayed: "{{ name }}は、できることがないので、パスです。"
tell_nothing: "{{ name }}の番は、これで終わりです。"
tell_fired: "{{ word('house_fired', rule=rule) }}"
tell_blocked: "でも、今回は何も起こりません。"
tell_no_effect: でも、動かすものがないので、何も起こりません。
tell_again: "{{ word('house_again', name=name) }}"
tell_rest: "{{ name }}は、番を休みます。"
tell_resting: "{{ word('house_resting', name=name, change=change) }}"
tell_direction: 番のまわる向きが、反対になります。
tell_bonus: "{{ word('house_bonus', name=name, change=change) }}"
tell_redeal: カードを集めてまぜ、くばりなおします。
tell_together: みんな、こっそり選んで、いっしょに見せます。
tell_win: "**{{ names | listed('と') }}の勝ち**です。"
tell_tie: "**引き分け**です。"
tell_stuck: "だれも動けないので、**引き分け**です。"
tell_over: これで、ゲームは終わりです。
tell_success: "**クリア**です！"
tell_failure: ざんねん、クリアできませんでした。

# The steps of the set-up.
lay_deal: "{{ source }}から、{{ '1人に' ~ word('thing_count', count=count, unit='', kind=kind) ~ 'ずつ' if count else '1枚ずつ順に、全部' }}くばります。これが**{{ target }}**です。"
lay_move: "{{ source }}から{{ pieces }}を、{{ '表向き' if is_open else 'うら向き' }}にして、**{{ target }}**にします。"
lay_shuffle: "{{ source }}を、よくまぜます。"
lay_show: "{{ source }}の{{ pieces }}を、みんなに見せます。"
lay_turn_up: "{{ source }}の{{ pieces }}を、みんなに見せます。"
lay_peek: "{{ name }}は、{{ source }}の{{ pieces }}をこっそり見ます。"
lay_roll: サイコロをふります。
lay_count: ""
