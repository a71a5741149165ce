# For play on screen, in the studio.
sheet_of: "{{ name }}’s sheet"
ask_keep: "You have {{ dice | listed(' ') }}, and {{ word('count', n=left, one='roll') }} left. Which will you keep?"
ask_write: "You have {{ dice | listed(' ') }}. Where will it go?"
choice_stand: Stop rolling
choice_keep: Keep these and roll
choice_roll_all: Keep none and roll
entry_made: "{{ 'Cross out' if not n else 'Colour ' ~ n if row.colouring else 'Write ' ~ n }}{% if used %} with {{ used | listed(' ') }}{% endif %}"
