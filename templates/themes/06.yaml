# June: 梅雨とあじさい
palette: {main: "#7d5cbf", deep: "#2a7068", accent: "#aee3ee", tint: "#f7f4fe"}
pattern: pattern_tatewaku
cover: cover_06
motifs: [hydrangea, frog, snail]
