# August: 夏祭り
palette: {main: "#087f92", deep: "#c23a32", accent: "#ffd43b", tint: "#f0fbfa"}
pattern: pattern_mameshibori
cover: cover_08
motifs: [sunflower, goldfish, watermelon]
