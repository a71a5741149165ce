# Short wordings of a shop's listing, and of the note in its download.
listing_sticker: Print and play
sample_mark: SAMPLE
listing_format: PDF
listing_unofficial: Unofficial
listed_thing: "{{ name }}{% if detail %} ({{ detail }}){% endif %}{% if is_printed %}, printed from the PDF{% endif %}"
listed_paper: >-
  {{ {'half-letter': 'half-letter', 'letter': 'Letter', 'b5': 'JIS B5', 'b4': 'JIS B4'}.get(file.paper)
     or file.paper | upper or file.millimetres | join(' × ') ~ ' mm' }}
listed_name: "{{ file.title }}"
