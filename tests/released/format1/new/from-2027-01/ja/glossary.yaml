# Readings for furigana, one `word: reading` to a line, with any kana as they stand.
通信: つうしん
