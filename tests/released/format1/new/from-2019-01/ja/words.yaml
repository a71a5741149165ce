first_player: いちばん最近お年玉をもらった人
card_is: どのマスも、親戚の家です。
prize: お年玉
prize_unit: 円
