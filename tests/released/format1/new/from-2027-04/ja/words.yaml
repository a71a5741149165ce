first_player: いちばん最近、花を見た人
