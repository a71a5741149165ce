tell_pick: ""
noted_asked: "{{ name }} asks {{ other }} for every {{ rank }}."
noted_caught: "{{ name }} may ask again."
noted_go_fish: “Go fish!”
noted_four: That makes a set!
