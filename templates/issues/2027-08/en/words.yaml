first_player: whoever saw fireworks most recently
row: firework
rows: fireworks
cell_unit: spark
score_sheet: Sky sheet
to_write: Any colours
pencil: Crayons
noted_filled: "“{{ box }}” bursts into bloom, for {{ points }} more!"
noted_earned: "The crowd cheers “{{ box }}”, for another **{{ word('points', points=points) }}**."
art_otter: An otter in a festival coat, holding a firework shell
art_otter_face: An otter in a headband
art_story_08: A boat on the river at night, under a sky full of fireworks
art_riverside: A river bank with stalls and a bridge, to colour
art_peony_lit: A peony petal
art_heart_lit: A heart
art_star_lit: A star
art_daisy_lit: A daisy petal
art_willow_lit: A willow leaf
art_wings_lit: A butterfly
art_night_sky: From the left, a peony, a chrysanthemum, a willow and a heart in the night sky
art_blooming: The ring of the peony’s petals, blank, partly coloured and in full bloom
