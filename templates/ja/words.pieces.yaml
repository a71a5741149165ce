# An author's own cards, tokens and things, and what is printed for the box and for a fair.
game_title: "{{ issue.title }}"
own_cards: カード
own_tokens: コマ
cut_outs: 切って使うもの
thing_count: >-
  {{ count | number }}{{ unit or {'packs': '組', 'cards': '枚', 'paper': '枚', 'coin': '枚', 'pencil': '本', 'scissors': '本'}.get(kind, '個') }}
card_sheet: "{% if edge != 'none' %}両面印刷（{{ '短辺' if edge == 'short' else '長辺' }}とじ）・{% endif %}原寸で印刷　{{ number }}"
mountain_fold: 山折り
glue_tab: のりしろ
assemble_standee: 外の線で切り、点線をすべて山折りにします。のりしろにのりをつけ、もう一方の底と重ねてはると、三角に立ちます。
assemble_folded: 外の線で切り、まんなかの点線を山折りにします。絵を外がわにして少し開くと、立ちます。
assemble_box: 外の線で切り、点線をすべて山折りにします。のりしろにのりをつけ、となりのかべの内がわにはります。
assemble_round: 線にそって、まるく切り取ります。
assemble_square: 線にそって切り取ります。
folded_rules: 折って作る説明書
leaflet_folding: 外の線と、まんなかの実線を切ります。点線に折り目をつけ、横長に山折りして両はしを寄せると、十字に開きます。表紙が外になるようにたたみます。
box_label: 箱のラベル
table_sign: 卓上の看板
price: おねだん
maker: "{{ issue.author }}{% if issue.author and issue.contact %}　{% endif %}{{ issue.contact }}"
link_name: くわしくは、こちら
terms: >-
  {% if issue.terms == 'personal' -%}
  ご家庭や、学校・学童保育などであそぶためなら、何度でも印刷できます。データの再配布と、データや印刷したものの販売はできません。
  {%- elif issue.terms == 'share' -%}
  自由に印刷でき、作者の名前を残せば、無料で人に配ることもできます。データや印刷したものの販売はできません。
  {%- else %}{{ issue.terms }}{% endif %}
