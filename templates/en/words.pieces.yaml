# An author's own cards, tokens and things, and what is printed for the box and for a fair.
game_title: "{{ issue.title }}"
own_cards: Cards
own_tokens: Pieces
cut_outs: Cut-outs
thing_count: >-
  {% if unit %}{{ count | number }} {{ unit }}{% elif kind in ('packs', 'cards') %}{{ word('count', n=count, one=kind[:-1]) }}{% else %}× {{ count | number }}{% endif %}
card_sheet: "{% if edge != 'none' %}Two-sided, {{ edge }}-edge flip · {% endif %}True size · {{ number }}"
mountain_fold: Fold back
glue_tab: Glue
assemble_standee: Cut round the outside and fold back along every dashed line. Glue the marked base to the other, so that it stands as a triangle.
assemble_folded: Cut round the outside and fold back along the dashed line, pictures outward. Open it a little, and it stands.
assemble_box: Cut round the outside and fold back along every dashed line. Glue each tab inside the wall next to it.
assemble_round: Cut round the line.
assemble_square: Cut along the line.
folded_rules: Rules to fold for the box
leaflet_folding: Cut round the edge and along the solid slit. Crease the dashed lines. Fold it in half lengthwise, push the ends together into a cross, and close it with the cover outside.
box_label: Box label
table_sign: Table sign
price: Price
maker: "{{ issue.author }}{% if issue.author and issue.contact %} · {% endif %}{{ issue.contact }}"
link_name: More about this game
terms: >-
  {% if issue.terms == 'personal' -%}
  Print it as often as you like, to play at home, in a school or in a club. Do not pass the files on, and do not sell them or their prints.
  {%- elif issue.terms == 'share' -%}
  Print it freely, and give it away with its maker’s name on it. Do not sell the files or their prints.
  {%- else %}{{ issue.terms }}{% endif %}
