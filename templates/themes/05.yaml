# May: こどもの日
palette: {main: "#1c70bd", deep: "#b93c2c", accent: "#fbd24e", tint: "#f0f8ff"}
pattern: pattern_yagasuri
cover: cover_05
motifs: [koinobori, kabuto, kashiwamochi]
