# What a screen reader says in place of a picture. `art_<name>` describes the drawing of that name.
alt_picture: さしえ
alt_cover: "「{{ title }}」の表紙の絵{% if issue.mascot and not issue.cover %}。{{ issue.mascot.name }}が、あそんでいます{% endif %}"
alt_card: "{{ {'S': 'スペード', 'H': 'ハート', 'D': 'ダイヤ', 'C': 'クラブ'}[card.suit] }}の{{ card.rank }}"
alt_die: "{{ pips }}の目{{ {'chosen': '（選んだ目）', 'crossed': '（バツじるし）'}.get(mark, '') }}"
alt_pawn: "{{ seat }}番のコマ"
alt_nothing: なし
alt_rolled: "サイコロは、{{ dice }}"
alt_strip: 道の一部です。左から順に、マスの番号と、そこにあるもの
alt_gap: あきマス
alt_taken: このカードを取ります
alt_stand: "{{ name or seat ~ '番' }}のコマは、{% if start == end %}{{ end }}にいます{% else %}{{ start }}から{{ end }}へ動きます{% endif %}"
alt_course: カードの道です。スタートから順に
alt_street: "カードを置くマスが、{{ count }}個ならんだ道です"
alt_trail: すごろくのボードです。スタートから順に
alt_jump: "{{ start }}から{{ end }}への矢印"
alt_rolls: サイコロの目です。左上から順に
alt_bars: 棒グラフです
alt_lines: 得点のうつりかわりのグラフです。最後の得点は次のとおり
alt_heat: "よく止まるマスほど色が濃いボードです。多い順に、{{ squares }}"
alt_tile: "ボードの一部、{{ name }}"
alt_dice_nets: "切って組み立てるサイコロ、{{ count }}個"
alt_backs: カードのうらのもよう
alt_face_down: うら向き
alt_marked: （注目）
alt_row: "{{ number }}段目"
alt_assembly: 切り取った形と、できあがりの絵です
alt_qr: "{{ address }} のQRコード"
art_step_roll: サイコロがころがっています
art_step_move: コマがマスをとんで進みます
art_step_deal: 山からカードをくばっています
art_step_draw: 山からカードを引いています
art_step_take: カードをまとめて取っています
art_step_play: 手札からカードを出しています
art_step_flip: カードを表にめくっています
art_step_pass: となりの人にわたしています
art_step_choose: 指でさして選んでいます
art_round_table: みんなでテーブルをかこんでいます
art_story_05: こいのぼりの下で、きんたろうとくまがすもうをとり、動物たちがおうえんしています
art_story_11: 秋の森で、りすとたぬきときつねが札をかこみ、ふくろうが読み札を読んでいます
art_story_01: お正月の町で、着物のたかしくんがお年玉を手に走り、子どもたちが追いかけています
art_story_02: 子どもたちが豆をまき、赤おにがにげていきます
art_story_04: おべんとうを持った家族と犬が、満開のさくらの木へ歩いていきます
art_story_09: 満月の下で、うさぎとたぬきが、おだんごを高く積んでいます
art_die_1: 1の目
art_die_2: 2の目
art_die_3: 3の目
art_die_4: 4の目
art_die_5: 5の目
art_die_6: 6の目
