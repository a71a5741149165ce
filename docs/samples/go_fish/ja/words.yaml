tell_pick: ""
noted_asked: "{{ name }}は、{{ other }}に「{{ rank }}をください」とたのみます。"
noted_caught: "もう1回、たのめます。"
noted_go_fish: 答えは「ありません」。
noted_four: ひとそろい、できました！
