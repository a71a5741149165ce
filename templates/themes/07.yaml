# July: 七夕
palette: {main: "#3a469c", deep: "#1f7462", accent: "#fbe47a", tint: "#f2f5fd"}
pattern: pattern_asanoha
cover: cover_07
motifs: [tanzaku, shooting_star, wind_chime]
