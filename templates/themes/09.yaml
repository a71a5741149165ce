# September: お月見
palette: {main: "#7a4678", deep: "#34406b", accent: "#f8dc7c", tint: "#fdf9ec"}
pattern: pattern_kikko
cover: cover_09
motifs: [full_moon, tsukimi_dango, dragonfly]
