# March: ひなまつり
palette: {main: "#c9417a", deep: "#4f7a3a", accent: "#f6cf5c", tint: "#fff4f4"}
pattern: pattern_hishi
cover: cover_03
motifs: [hina_dolls, peach_blossom, hishimochi]
