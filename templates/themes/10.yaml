# October: 実りの秋
palette: {main: "#bd5510", deep: "#5c3a72", accent: "#fbcf72", tint: "#fff7ea"}
pattern: pattern_koshi
cover: cover_10
motifs: [persimmon, chestnut, mushroom]
