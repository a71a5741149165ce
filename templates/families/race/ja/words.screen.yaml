# For play on screen, in the studio.
ask_road: "{{ word('the_square', number=fork) }}から、あと{{ left }}マス{{ 'もどります' if is_back else '進みます' }}。どの道にしますか？"
choice_road: "{{ word('the_square', number=number) }}へ"
