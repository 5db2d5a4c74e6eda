"""The words that stand around a figure, and those that only look like one."""

from decimal import Decimal

from recipe_engine.checks.document.figures.figure import Hedge
from recipe_engine.checks.document.figures.patterns import listed


def _hedges(words: dict[Hedge, str]) -> dict[str, Hedge]:
    return {word: hedge for hedge, some in words.items() for word in listed(some)}


HEDGES_BEFORE = _hedges(
    {
        "about": "about around roughly approximately approx. some circa estimated estimated_at"
        " close_to near or_so ~ 約 およそ ほぼ 概ね おおむね ざっと 推定",
        "nearly": "nearly almost just_under just_shy_of just_short_of approaching nearing"
        " not_quite",
        "under": "under below less_than fewer_than up_to at_most within no_more_than"
        " not_more_than as_many_as as_much_as 最大",
        "over": "over above more_than at_least upwards_of in_excess_of no_fewer_than no_less_than"
        " exceed exceeds exceeded exceeding top tops topped topping passed surpassed past"
        " greater_than higher_than longer_than north_of 少なくとも",
    }
)
HEDGES_AFTER = _hedges(
    {
        "about": "or_so -odd ほど 程 程度 前後 くらい ぐらい 規模 内外",
        "nearly": "近く 近い 弱 に迫 に近 足らず",
        "under": "or_less or_fewer 未満 以下 以内 を下回 を切 を割 に満たな を超えな",
        "over": "+ -plus or_more 超 以上 余 あまり 強 を超 を越 を上回 を突破 台 の大台",
    }
)
FALLS = listed(
    "fell fall drop down declin decreas los deficit cut lower shr contract slip slid slump reduc"
    " negative below less fewer plung dip narrow 減 下 落 低 赤字 損 縮 安 マイナス"
)
RISES = listed("rose rise rising up grew grow increas gain profit surplus 増 上昇 黒字 伸 プラス")

# A number that one of these follows has no noun of its own.
FUNCTION_WORDS = listed(
    "a after an and are as at before but by each for from had has have if in is it last next now"
    " of on or out over per said since so than that the this to under until was were when which"
    " while who will with would"
)
# Words that hold a figure, with its value and its unit.
WORDED = {
    word: (Decimal(value), unit)
    for (value, unit), words in {
        ("0.5", ""): "半数 半分 半額 半減 過半数 halved",
        ("0.5", "年"): "半年",
        ("0.5", "日間"): "半日",
        ("0.5", "か月"): "半月",
        ("0.5", "世紀"): "半世紀",
        ("0.25", "世紀"): "四半世紀",
        ("1", "人"): "ひとり",
        ("2", "人"): "ふたり",
        ("1", "つ"): "ひとつ once single",
        ("2", "つ"): "ふたつ twice double doubled doubling both couple pair 倍増",
        ("3", "つ"): "triple tripled trebled trio",
        ("4", "つ"): "quadrupled",
    }.items()
    for word in listed(words)
}
# "A year" is one year.
ONE_OF = listed("minute hour day week fortnight month year decade century mile")

LABELS = listed(
    "option version variant alternative draft headline title post tweet slide step question answer"
    " point part item tip take speaker 案 問 質問 回答 候補 見出し タイトル 投稿 その ポイント"
    " ステップ パターン 話者"
)
EVERYDAY_CODES = listed("co2 pm2.5 covid-19 b2b b2c mp3 mp4 3d 2d 4g 5g 4k 8k 24/7 9/11 50-50")
IDIOMS = listed(
    """one_day one_second one_night one_minute third_party third_parties third-party third_world
    eleventh_hour eleventh-hour cloud_nine square_one zero_in zero_tolerance zero-tolerance net_zero
    net-zero zero-emission zero_emission ground_zero six_feet_under four_corners first_half
    second_half half-time half_time half-term half_term sixth_form sixth-form catch-22 the_two
    these_two those_two or_two two-way two_sides quarter-final seven_days_a_week 24_hours_a_day
    third_quarter third-quarter fourth_quarter fourth-quarter one-two two-horse
    two-faced two-edged four-letter nine-to-five no._1 no.1 no_1 number_1 ナンバー1
    1つ 1人ひとり 1人1人 1人暮らし の1人 1人でも 1人も 1度 1番 1年間 1年前 1日も 1日中 1歩 第1
    第2の 第3者 2人は 2人とも 2人3脚 2度と 365日
    二人は 二人とも 二つ返事 二度と 三つ巴 三つどもえ 四つ角 八つ当たり 二枚目 三枚目 十二分
    五分五分 八分目 九分九厘 二の次 七五三 八百屋 八百長 八百万 四万十 九十九里 五十歩 三十路 四十肩
    四六時中 百戦 千載 千歳 八戸 二戸 三戸 五戸 六戸 七戸 九戸 三日月 四日市 十八番 二十歳 千秋楽
    五月雨 五月晴れ 五月病 三々五々 五十音 二十四節気 四十九日 八十八夜 三百代言
    百八十度 180度 二階建"""
)
# What can follow a counter without making a longer word of it, as 市 does of 四日.
AFTER_COUNTER = "間目以前後分余近程中連増減超強弱未半当計時午付続"
