# January: お正月
palette: {main: "#d23c28", deep: "#23684a", accent: "#e2ac3a", tint: "#fff6e5"}
pattern: pattern_seigaiha
cover: cover_01
motifs: [kadomatsu, kite, pochibukuro, plum, kagamimochi, spinning_top]
cmyk: {main: [8, 88, 90, 0], deep: [85, 42, 82, 10], accent: [8, 34, 85, 0], tint: [0, 4, 12, 0]}
