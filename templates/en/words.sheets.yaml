# Score sheets and cut-outs. Each `picture_` is the name of a drawing.
party_of: "For {{ count }}"
head_start_to_ring: If used, ring the one for your number of players
game_row: "Game {{ number }}"
points_line: Score
picture_point: counter
picture_banked: money_jar
dice_cover: "**Peep strip.** Cut it out. Hide the rows below with a sheet of paper, and look at one roll through the notch. Slide it right for each new roll."
alt_dice_cover: Paper hides the lower rows, and only the next roll shows in the strip’s notch
assemble_pawn: Fold back along the dashes, and glue one end over the other.
assemble_die: Cut round the outside and fold back along every dashed line. Glue each tab inside the face next to it.
dice_sheet_use: For where you cannot roll. Keep the rolls covered. Instead of rolling, uncover the next from the top left, and cross it out.
