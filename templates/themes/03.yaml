# March: ひなまつり
palette: {main: "#b83a55", deep: "#6b4a94", accent: "#f6cf5c", tint: "#fff4f4"}
pattern: pattern_hishi
cover: cover_03
motifs: [hina_dolls, peach_blossom, hishimochi]
