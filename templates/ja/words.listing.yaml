# Short wordings of a shop's listing, and of the note in its download.
listing_sticker: |-
  印刷して\
  あそべる
sample_mark: SAMPLE
listing_format: PDF
listing_unofficial: 非公式版
listed_thing: "{{ name }}{% if detail %}（{{ detail }}）{% endif %}{% if is_printed %}：PDFを印刷して使います{% endif %}"
listed_paper: >-
  {{ {'half-letter': 'ハーフレター', 'letter': 'レター'}.get(file.paper) or file.paper | upper
     or file.millimetres | join('×') ~ 'mm' }}
listed_name: "{{ file.title }}"
