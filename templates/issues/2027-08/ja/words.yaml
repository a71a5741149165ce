first_player: いちばん最近、花火を見た人
row: 花火
full: 全部ぬれたら
score_sheet: 花火シート
to_write: 色は、好きなだけ
pencil: 色えんぴつ
noted_filled: "「{{ box }}」が、さきました！　{{ points }}点ふえます。"
noted_earned: "「{{ box }}」のかけ声で、さらに**{{ points }}点**です。"
art_otter: はっぴを着て、花火玉を持ったかわうそ
art_otter_face: はちまきをした、かわうその顔
art_story_08: 夜の川にうかぶ船と、空いっぱいの花火
art_riverside: 屋台と橋のある川べりのぬり絵
art_peony_lit: ぼたんの花びら
art_heart_lit: ハート
art_star_lit: 星
art_daisy_lit: きくの花びら
art_willow_lit: やなぎの葉
art_wings_lit: ちょう
art_night_sky: 左から、ぼたん、きく、やなぎ、ハートの花火
art_blooming: 輪になった「ぼたん」の花びらを、少しずつぬって、全部さかせるところ
