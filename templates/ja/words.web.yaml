# Short wordings of the web edition.
web_contents: もくじ
web_menu: メニュー
web_furigana: ふりがな
web_description: >-
  {% if issue.tagline %}{{ issue.tagline }}。{% endif %}「{{ title }}」のあそびかたです（{{ word('players_badge') }}・{{ word('time_badge') }}・{{ word('age_badge') }}）。
