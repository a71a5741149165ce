noted_line: 一列そろいました！
noted_full: マスが全部うまりました。
