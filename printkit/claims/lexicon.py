"""What the words of any game mean. Japanese ones are in Sudachi's normalized form, which covers kana too."""

from printkit.claims.quantity import Unit


def words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def _by_word(meanings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listed in meanings.items() for word in words(listed)}


_UNITS: dict[Unit, str] = {
    "points": "点 てん ポイント point pt pts",
    "pieces": "枚 まい 個 こ コ つ ケ ヶ 粒 つぶ か所 ヶ所 カ所 箇所 かしょ",
    "people": "人 名様 名 にん player people person",
    "times": (
        "手番 ターン 回 かい 度 巡 周 投 トリック trick turn time roll throw try attempt chance pass reroll"
    ),
    "rests": (
        "回休み 回やすみ かいやすみ かい休み 回お休み 回おやすみ かいおやすみ 回休む 回の休み 回のお休み "
        "ターン休み"
    ),
    "rounds": (
        "回戦 かいせん 回勝負 本勝負 番勝負 ラウンド ゲーム プレイ セット 局 戦 試合 ディール round deal half"
    ),
    "squares": (
        "マス目 マスめ ます目 ますめ マス ます 番のマス 番マス 番目のマス ばんのマス のマス コマ進 歩 "
        "square space cell step"
    ),
    "multiple": "倍 ばい",
    "yen": "円 えん yen",
    "minutes": "分 分間 ぷん ふん minute min",
    "seconds": "秒 びょう second",
    "age": "歳 才 さい year",
    "pairs": "組 くみ ペア 対 pair",
    "kinds": "種類 しゅるい 種 kind",
    "sides": "面体 面 side sided",
}
UNITS = {word: unit for unit, listed in _UNITS.items() for word in words(listed)}

_MEASURES: dict[Unit, str] = {
    "points": (
        "得点 点 点数 ボーナス 失点 減点 加点 配点 ペナルティー ポイント 持ち点 "
        "point score bonus worth penalty cost earn"
    ),
    "pieces": "枚数 個数 手札 hand card",
    "people": "人数 player",
    "squares": "マス 升 cell square",
    "rounds": "ラウンド round",
}
MEASURES = {word: unit for unit, listed in _MEASURES.items() for word in words(listed)}
"""A number with no counter is measured by one of these, as in 得点は15です."""

THINGS = _by_word(
    {
        "dice": "さいころ サイコロ 賽子 賽 ダイス die dice",
        "card": "カード トランプ 札 絵札 手札 山札 持ち札 デッキ card",
        "pawn": "コマ 駒 pawn",
        "joker": "ジョーカー joker",
        "pile": "山 pile stack heap",
        "box": "欄 役 項目 box category",
    }
)

ACTS = _by_word(
    {
        "total": (
            "有る 無い 入る 入れる 使う 使える 使用 付く 用意 準備 セット 同梱 収録 付属 含む 混ぜる 混ざる "
            "混じる 切る シャッフル 必要 要る 出来る 並べる 並ぶ 広げる 全部 全 付き 入り 集まる 登場 構成 "
            "作る 切り離す 切り取る 切り抜く include need use come contain have has shuffle lay spread there"
        ),
        "hand": "配る 配布 手札 手元 持つ 補充 deal dealt hand hold start begin receive",
        "divide": "分ける split divide",
        "draw": "引く draw",
        "flip": "捲る 表 開く 裏返す 引っ繰り返す 公開 オープン 表向き flip reveal",
        "play": "出す 重ねる play",
        "give": "渡す 上げる 献上 差し出す 交換 give exchange",
        "swap": "取り替える 取り換える 入れ替える 引き直す 戻す change swap trade replace",
        "discard": "捨てる discard",
        "roll": "振る 転がす 投げる roll throw toss",
        "reroll": "振り直す 振り直し reroll",
        "keep": "残す 選ぶ keep choose",
        "left": "残り 残る left remain",
        "pass": "パス pass",
        "goal": (
            "目指す 集める ぴったり 丁度 ゴール 上がり 届く 着く 到達 達する 目標 先取 貯める 勝ち 終わり "
            "終了 終わる 御仕舞い aim goal reach collect exactly bank win target finish end"
        ),
        "exceed": "超える 越える 過ぎる 崩れる オーバー バースト over exceed overshoot bust",
        "move": "進む 戻る 飛ぶ 前進 後退 移動 下がる ワープ ジャンプ move advance back forward jump",
        "rest": "休む 休み miss skip",
        "gain": (
            "貰う 頂く 取る 足す 増える 加える 加わる 得る 御負け ボーナス ゲット 獲得 引き取る 受け取る "
            "gain get take earn plus bonus extra add"
        ),
        "lose": "減る 失う 落とす 返す 払う 支払う 消費 片付ける 減点 lose drop spend pay cost deduct",
        "match": "揃える alike",
        "count": "数える カウント count",
        "sum": "足し算 合計 合わせる 和 sum total",
    }
)

DONE = frozenset(ACTS.values())

IN_KANJI = dict(
    pair.split(":")
    for pair in words(
        "ある:有る 描く:有る 加算:足す 勝利:勝ち 示す:出る 開始:始める 手番:番 ターン:番 目標点:目標 "
        "進める:進む 取れる:取る おもて:表 手もと:手元 戻れる:戻る こと:事 "
        "もの:物 減らす:減る 増やす:増える 揃う:揃える めざす:目指す "
        "ためる:貯める 溜める:貯める めく:捲る めくる:捲る いま:今 なくす:失う "
        "無くす:失う なおす:直す ふる:振る 降る:振る ひく:引く 弾く:引く だす:出す 出せる:出す "
        "くばる:配る もつ:持つ とる:取る もらう:貰う わたす:渡す ならべる:並べる おまけ:御負け "
        "わける:分ける つかう:使う あそぶ:遊ぶ あつめる:集める すすむ:進む もどる:戻る 遊べる:遊ぶ "
        "てふだ:手札 ふだ:札 はいる:入る いれる:入れる いる:居る なる:成る する:為る こえる:超える "
        "できる:出来る 触れる:振る 振れる:振る ふれる:振る めくれる:捲る 捲れる:捲る ちょうど:丁度 "
        "とりかえる:取り替える いちばん:一番 おしまい:御仕舞い ない:無い あげる:上げる 絵柄:絵 図柄:絵 "
        "イラスト:絵 ラスト:最後 最終:最後 あと:最後 後:最後 ほか:他"
    )
)
"""Where the analyser cannot choose a spelling, or chooses one that is not a game's, or two words mean one."""

RESPELT = {
    "もど(?=[らりるれろっさしす])": "戻",
    "す(?=て[るまてたよられ])": "捨",
    "くば(?=[らりるれろっ])": "配",
    "(?<!お)すす(?=[まみむめもん])": "進",
    "わす(?=れ)": "忘",
    "そろ(?=[うえっい])": "揃",
    "[ふ振]り(?:なお|直)": "振り直",
    "[ひ引]き(?:なお|直)": "引き直",
    "[と取]り(?:かえ|替え)": "取り替え",
    "(?<![おオ])やす(?=[みむん])": "休",
    "どなり": "隣",
    "こうかん": "交換",
    "てふだ": "手札",
}
"""In kana, the analyser may divide these wrongly."""

IDEAS = _by_word(
    {
        "K": "k キング king",
        "Q": "q クイーン 女王 queen",
        "J": "j ジャック jack",
        "A": "エース ace",
        "joker": "ジョーカー joker",
        "♠": "♠ スペード spade",
        "♥": "♥ ハート heart",
        "♦": "♦ ダイヤ diamond",
        "♣": "♣ クラブ クローバー club",
        "doubles": "ぞろ目 ゾロ目 double",
    }
)
"""They count as names."""
COURT = ("絵札", "court")
PLACES = _by_word(
    {
        "1": "一番 最初 一番乗り トップ 真っ先 先頭 first",
        "2": "second runner",
        "3": "third",
        "4": "fourth",
        "5": "fifth",
    }
)

ANYONE = words("誰 全員 somebody someone anybody anyone everybody everyone whoever")
"""A condition that one of these meets is a rule, and not one player's case."""
PLAYING = words(
    "遊ぶ 遊び 楽しむ 楽しめる お楽しみ 楽しみ プレー プレイ ゲーム 用 人数 対象 向け 勝負 決着 定員 "
    "盛り上がる 盛り上がれる 参加 対戦 所要 最大 最低 最少 わいわい 対応 年齢 game play "
    "player join suitable age aged enjoy"
)
"""They show that a sentence speaks of the game."""
MAKING = words(
    "印刷 刷る コピー プリント 貼る 糊 乾く 乾かす 切る "
    "折る 組み立てる 工作 作る ダウンロード 準備 説明 覚える "
    "print copy glue dry cut fold staple assemble download learn teach explain"
)
"""People or minutes beside one of these are about making or learning the game, and not playing it."""
SUPPOSING = words("例えば 例 若し もし 仮 仮に 例題 example suppose say imagine might could")
ASIDE = words(
    "去年 昨年 昨日 前回 テスト 試験 満点 記録 ベスト 平均 文字 フォント 休憩 代用 御勧め お勧め 御薦め "
    "おすすめ 便利 こつ アレンジ test exam record average font break recommend tip variant"
)
"""A memory, somebody's mark, or advice. Beside one of these a number is no rule, though it may still sell."""
EVERYDAY = words(
    "食べる 食う 摘み食い つまみ食い 頬張る 舐める 埋める 拾う 丸める 買う 飾る 書く 撒く 炒る 泳ぐ "
    "eat ate bury buried buy bought bake write wrote wash hang hung munch gobble brother sister"
)
"""What is done with beans or acorns outside a game."""
EMPTY = words(
    "為る 成る 居る 有る 事 物 時 人 方 為 中 上 下 前 数 自分 皆 此れ 其れ 良い 下さる 御 さん 達 場合 "
    "仕舞う 好き 所 た the a an of to in on at for and or is are be with your you each it that this "
    "by from as if up all s"
)
PARTS = words("置き場 マーク 印 チップ トークン")
"""One of these after a thing is still that thing."""
LIGHT = words("続ける 決まる 決める")
"""Verbs that lean on another of the sentence, if it has one."""
COMMON = words("数字 道 コース 場 マーク 種類 色 セット 内容 縦 横")
"""So many 枚 of one of these are cards."""
PAPER = words("紙 用紙 厚紙 台紙 シート 得点シート ページ ボード sheet page copy")
