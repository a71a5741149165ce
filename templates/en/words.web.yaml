# Short wordings of the web edition.
web_contents: Contents
web_menu: Menu
web_furigana: Furigana
web_description: >-
  {% if issue.tagline %}{{ issue.tagline }}. {% endif %}How to play {{ title }}
  ({{ word('players_badge') }}, {{ word('time_badge') }}, ages {{ word('age_badge') }}).
