zone_captured: 取ったコマ
