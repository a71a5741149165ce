# November: 紅葉
palette: {main: "#9e3328", deep: "#5f5e24", accent: "#f7b955", tint: "#fdf4ec"}
pattern: pattern_kanoko
cover: cover_11
motifs: [maple_leaf, ginkgo, acorn]
