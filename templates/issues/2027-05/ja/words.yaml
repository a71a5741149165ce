art_sumo_tap: 箱の土俵のかどを、指でたたいているところ
art_sumo_down: 力士がたおれたところ
art_sumo_out: 力士が円の外へ出たところ
