# December: 雪とクリスマス
palette: {main: "#1f7550", deep: "#b32a3a", accent: "#f5d678", tint: "#f2f8f8"}
pattern: pattern_kagome
cover: cover_12
motifs: [snowman, christmas_tree, stocking]
