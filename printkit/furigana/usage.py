"""How everyday Japanese for children reads a word that has several readings, and which ones stay in doubt.

The analyser learnt from newspapers and the web, so it leans to formal readings.
"""

import re
from typing import NamedTuple

from printkit.furigana.kana import KANJI_RUN, reading_table


class Morpheme(NamedTuple):
    """`kind` is its part of speech, from the general to the particular."""

    start: int
    end: int
    surface: str
    reading: str
    kind: tuple[str, ...]
    is_unknown: bool
    has_rivals: bool
    """The dictionary has the same word with another reading."""


_EVERYDAY = reading_table(
    """私わたし 明日あした 昨日きのう 今日きょう 今朝けさ 今年ことし 一昨日おととい 明後日あさって
    昨夜ゆうべ 宝物たからもの 悪口わるくち 間近まぢか 夜中よなか 方々ほうぼう 身体からだ
    怪我けが 拍子木ひょうしぎ 白髪しらが 牧場まきば 草原くさはら 野原のはら 足跡あしあと
    雨水あまみず 小鳥ことり"""
)
_ALONE = reading_table(
    """実み 綿わた 石いし 都みやこ 色いろ 鏡かがみ 年とし 数かず 額ひたい 画え 箱はこ 鉢はち
    木き 目め 手て 山やま 川かわ 海うみ 島しま 森もり 林はやし 村むら 町まち 国くに 道みち
    橋はし 庭にわ 池いけ 店みせ 家いえ 水みず 火ひ 土つち 雨あめ 雪ゆき 雲くも 星ほし
    月つき 光ひかり 花はな 草くさ 葉は 枝えだ 根ね 種たね 竹たけ 犬いぬ 猫ねこ 鳥とり
    虫むし 馬うま 牛うし 魚さかな 貝かい 人ひと 子こ 男おとこ 女おんな 親おや 兄あに 姉あね
    弟おとうと 妹いもうと 顔かお 頭あたま 首くび 口くち 耳みみ 足あし 指ゆび 声こえ 体からだ
    心こころ 力ちから 命いのち 夢ゆめ 歌うた 話はなし 紙かみ 糸いと 玉たま 札ふだ 駒こま
    旗はた 袋ふくろ 皿さら 棚たな 車くるま 船ふね 舟ふね 窓まど 戸と 柱はしら 形かたち
    型かた 物もの 所ところ 時とき 朝あさ 昼ひる 春はる 夏なつ 秋あき 冬ふゆ 東ひがし 西にし
    南みなみ 北きた 右みぎ 左ひだり 横よこ 縦たて 裏うら 前まえ 赤あか 青あお 白しろ 黒くろ
    緑みどり 米こめ 酒さけ 薬くすり 油あぶら 塩しお 鬼おに 神かみ 宝たから 印しるし 上うえ
    下した 中なか 外そと 次つぎ 隣となり 端はし 組くみ 丸まる 金かね 版はん 寺てら 城しろ 港みなと
    波なみ"""
)
"""A kanji that stands alone is mostly a native word."""
_VOICED = reading_table(
    """時計どけい 顔がお 袋ぶくろ 係がかり 箱ばこ 鉢ばち 紙がみ 花ばな 棚だな 皿ざら 声ごえ
    小屋ごや 会社がいしゃ 玉だま 船ぶね 舟ぶね 橋ばし 畑ばたけ 柱ばしら 笛ぶえ 薬ぐすり
    車ぐるま 靴ぐつ 傘がさ 口ぐち 話ばなし 雲ぐも 空ぞら 星ぼし 鳥どり 草ぐさ 菓子がし
    太鼓だいこ 提灯ぢょうちん 障子しょうじ 心ごころ 癖ぐせ 盛り=ざかり 造り=づくり
    作り=づくり 好き=ずき 通り=どおり 暮らし=ぐらし 深い=ぶかい 深く=ぶかく"""
)
"""As the second half of a compound."""
_NAMES = reading_table(
    """正しょう 良りょう 勇ゆう 孝こう 幸こう 健けん 賢けん 真しん 新しん 信しん 清せい 誠せい
    英えい 栄えい 善ぜん 徳とく 哲てつ 鉄てつ 金きん 銀ぎん 光みつ 敏とし 年とし 俊とし
    利とし 秀ひで 武たけ 竹たけ 義よし 吉よし 芳よし 政まさ 雅まさ 和かず 一かず 春はる
    夏なつ 秋あき 冬ふゆ 花はな 雪ゆき 文ふみ 辰たつ 達たつ 立たつ 龍りゅう 竜りゅう 博ひろ
    弘ひろ 広ひろ 浩ひろ 隆たか 高たか 友とも 直なお 安やす 康やす 道みち 順じゅん 純じゅん
    洋よう 陽よう 翔しょう 大だい 優ゆう 愛あい 恵けい 圭けい 亮りょう 太た 常つね 時とき"""
)
"""The first half of a given name, which is also what friends call its owner."""
_NAME_ENDINGS = reading_table("雄お 夫お 男お 吉きち 子こ 美み 郎ろう 一いち 二じ 作さく 助すけ 平へい")
_BY_NEIGHBOURS = [
    (re.compile(before + "$"), word, re.compile(after), reading)
    for before, word, after, reading in (
        ("[ぁ-んァ-ー]", "色", "", "いろ"),
        ("^", "位", "$", "い"),
        ("かの", "女", "", "じょ"),
        ("", "坊", "ちゃ", "ぼっ"),
        ("", "父", "さ[んま]|ちゃ", "とう"),
        ("", "母", "さ[んま]|ちゃ", "かあ"),
        ("", "兄", "さ[んま]|ちゃ", "にい"),
        ("", "姉", "さ[んま]|ちゃ", "ねえ"),
        ("お", "祖父", "さ[んま]|ちゃ", "じい"),
        ("お", "祖母", "さ[んま]|ちゃ", "ばあ"),
        ("", "祖父", "さ[んま]", "おじい"),
        ("", "祖母", "さ[んま]", "おばあ"),
        ("お", "家", "", "うち"),
        ("", "家", "じゅう", "うち"),
        ("", "床", "(?:に|へ)(?:入|はい|つ[いきく])|の(?:中|なか|間)", "とこ"),
        ("(?:その|ある|この)", "夜", "", "よ"),
        ("", "夜", "が?(?:明|あ|更|ふ)け", "よ"),
        ("(?:暮れ|明け|あけ)", "方", "", "がた"),
        ("(?:その|この)", "他", "", "ほか"),
        ("", "金", "の|と銀|いろ|メダル", "きん"),
        ("", "木", "の葉|かげ", "こ"),
        ("", "木", "の実", "き"),
        ("", "何", "(?:[かがもをに]|[、。？?]|$)", "なに"),
        ("", "何", "[だでとのてな]", "なん"),
    )
]
_VERBS = {("抱", "いだ"): "だ", ("描", "えが"): "か", ("言", "ゆ"): "い"}
_SEVERAL = frozenset("家方床間後夜他音魚敵仇表面角空金主縁柄辺側際訳札額実生分風品市元本下上室")
_SEVERAL_VERBS = re.compile(
    "(?:開[かきくけい]|通っ|行っ|降[りっ]|止め|辛[いくか]|描|抱|埋|汚[れさしす]|入れ[るば]|上っ|下[りっ]|盛り|得る)"
)


def read(text: str, word: Morpheme, before: Morpheme | None) -> tuple[str, bool]:
    """The word's reading, and whether it is in doubt. `before` is the word that it follows."""
    surface, left, right = (
        word.surface,
        text[max(0, word.start - 3) : word.start],
        text[word.end : word.end + 6],
    )
    follows_kanji, leads_kanji = bool(KANJI_RUN.match(left[-1:])), bool(KANJI_RUN.match(right))
    is_name = word.kind[1] == "固有名詞"
    if not follows_kanji:
        for lead, spelling, trail, reading in _BY_NEIGHBOURS:
            if surface == spelling and lead.search(left) and trail.match(right):
                return reading, False
        if word.is_unknown and surface[0] in _NAMES and surface[1:] in _NAME_ENDINGS:
            return _NAMES[surface[0]] + _NAME_ENDINGS[surface[1:]], True
        if surface in _NAMES and re.match("ちゃ|坊|[雄夫男吉]", right):
            return _NAMES[surface], True
    if surface in _EVERYDAY:
        return _EVERYDAY[surface], word.has_rivals
    is_second_half = before is not None and _can_lead_a_compound(before)
    if is_second_half and not is_name and _VOICED.get(surface, " ")[1:] == word.reading[1:] != "":
        return _VOICED[surface], True
    is_alone = not (follows_kanji or leads_kanji or left[-1:].isdigit() or re.match("さん|くん|さま", right))
    if is_alone and surface in _ALONE and not (is_second_half and word.kind[0] == "接尾辞"):
        return _ALONE[surface], word.reading != _ALONE[surface]
    for (stem, formal), everyday in _VERBS.items():
        if surface[0] == stem and word.kind[0] == "動詞" and word.reading.startswith(formal):
            return everyday + word.reading.removeprefix(formal), stem != "言"
    # A compound that the dictionary lacks is read piece by piece.
    is_piece = word.kind[0] in ("接頭辞", "接尾辞", "記号") or (
        len(surface) == 1 and (follows_kanji or leads_kanji) and word.kind[0] != "動詞"
    )
    is_several = word.has_rivals or surface in _SEVERAL or bool(_SEVERAL_VERBS.match(text, word.start))
    return word.reading, is_name or is_piece or is_several or word.is_unknown


def _can_lead_a_compound(word: Morpheme) -> bool:
    if word.kind[0] == "動詞":
        return word.kind[5].startswith("連用形")
    return word.kind[:2] == ("名詞", "普通名詞") and word.kind[2] not in ("副詞可能", "助数詞可能")
