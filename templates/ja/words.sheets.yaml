# Score sheets and cut-outs. Each `picture_` is the name of a drawing.
party_of: "{{ count }}人"
head_start_to_ring: 使うときは、人数に合う点を○でかこみます
game_row: "{{ number }}回目"
points_line: 得点
picture_point: counter
picture_banked: money_jar
dice_cover: "**目かくしのおび**　線で切り取ります。これから使う行より下を別の紙でかくし、おびのくぼみから、使う目だけをのぞきます。ふるたびに、おびを右へずらします。"
alt_dice_cover: 下の行を紙でかくし、おびのくぼみから、次の目をのぞいているところ
assemble_pawn: 点線を山折りにして、のりしろをはります。
assemble_die: 外の線で切り、点線を全部山折りにします。のりしろにのりをつけて、となりの面の内がわにはります。
dice_sheet_use: サイコロをふれない場所で使います。先の目はかくしておき、ふるかわりに、左上から順に目を読んで、線で消します。
