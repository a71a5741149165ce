# January: お正月
palette: {main: "#d23c28", deep: "#23684a", accent: "#e2ac3a", tint: "#fff6e5"}
pattern: pattern_seigaiha
cover: cover_01
motifs: [kadomatsu, kite, pochibukuro, plum, kagamimochi, spinning_top]
