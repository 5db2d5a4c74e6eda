"""The cases are model-written. Each line is `source => draft | draft | ...`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checks.judging import findings, verdicts

EXACT = """
1,200,000 people => 1.2 million riders | 1.2m people | 120万人 | 百二十万人 | １２０万人
£1.2m => £1,200,000 | 1.2 million pounds | GBP 1.2m | 120万ポンド | It cost 1.2 million.
1億2000万円 => ¥120 million | 120m yen | 1.2億円 | 一億二千万円 | JPY120,000,000
2万4千人 => 24,000 people | 24000名 | 24k fans
twenty-five schools => 25 schools | 25校 | 二十五校
a dozen boats => 12 boats | twelve vessels
50% => half of them | 半数 | 5割 | fifty per cent | one in two | 2人に1人 | ５０パーセント
3分の1 => a third of voters | one-third | one in three | 1/3 of voters
one in five adults => 20% | a fifth of adults | 2割
3割5分 => 35%
35% => 3割5分
the 25th festival => twenty-fifth festival | 第25回
3年連続 => the third straight year | three consecutive years
−3.5°C => minus 3.5 degrees | マイナス3.5度 | 氷点下3.5度 | -3.5C
▲3.2% => fell 3.2% | 3.2%減 | -3.2%
3.2%減 => ▲3.2%
3-5 million people => 3 million to 5 million | between three and five million | 300万〜500万人
3万人から5万人 => 3〜5万人 | 30,000-50,000
£3 million to £5 million => £3-5m | £3m-£5m | £3-£5 million
from 12 to 15 percent => 12% | 12-15%
5km-8km => 8 km | 5 to 8 kilometres
1.8 percentage points => 1.8ポイント | 1.8 points | 180 basis points
50p => £0.50 | 50 pence
$0.35 => 35 cents
US$5 => $5 | 5ドル
1.5 km => 1,500 m | 1500メートル | 1.5キロ | a 1.5-kilometre path
90 minutes => 1時間半 | an hour and a half | 1 hour 30 minutes | 1.5 hours | 1時間30分
1時間半 => 90 minutes | 90分
two hours => 120 minutes | ２時間
half an hour => 30 minutes
six months => 半年 | 6カ月 | 六か月
a decade => 10 years
18 months => 1年半 | a year and a half | 1年6か月
46,000㎡ => 4.6 hectares | 4万6000平方メートル | 46,000 square metres
12か所 => 12カ所 | 12箇所 | 12 sites
Ann Lee, 45, said => the 45-year-old | 45歳 | aged 45 | リーさん(45)
40 minutes now, 25 minutes soon => from 40 minutes to 25
It was ten pounds and is now twelve. => £12
The wait was 11 minutes, against a target of 8. => 8 minutes
It weighs 14 kilograms, where the last one weighed 9. => 9 kg
22:00 => 10 pm | 10 p.m. | 午後10時 | 22時 | 夜10時 | ten o'clock
10.30am => 10:30 a.m. | 午前10時半 | 10時30分 | half past ten
noon => 12pm | 正午 | 12:00 | 午後0時 | 12 noon
7-9pm => 7pm | 19:00-21:00 | 午後7時から9時まで | from 7 to 9 p.m.
11am to 1pm => 11-1pm
2027-05-14 => 14 May | May 14th | 14/5/2027 | 5/14/2027 | 5月14日 | 14日 | 令和9年 | R9.5.14
2027-05-14 => Friday, May 14, 2027 | 5月14日(金) | in May | May 2027 | 二〇二七年 | on the 14th.
R9.5.14 => 14 May 2027 | in May | in 2027 | 2027(令和9)年5月14日 | 27年5月
14.5.2027 => 14 May 2027
the third of September => Sept. 3 | 3 Sep | 九月三日
on Sep-\\ntember 14 => 14 September
令和元年 => 2019 | 令和1年
令和8年度 => fiscal 2026 | FY2026 | FY26 | 2026年度 | 26年度
the 2025/26 season => 2025-26 | 2026
March 4, 2027. It opens on 14 May. => 14 May 2027
March 4, 2027. It opens next year. => in 2028
14-16 May => May 14-16 | 5月14〜16日 | 5月14日から16日 | 16 May | 14 and 16 May
4〜6月 => from April to June
the 1990s => 1990年代 | 90年代 | the '90s
毎週火曜日 => on Tuesdays
A320 and H5N1 => A320s | H5N1型
03-1234-5678 => 03(1234)5678 | ０３－１２３４－５６７８
third quarter => Q3 | 第3四半期
三部作 => 3部作
単位：百万円\\n項目 ¦ 当期\\n売上高 ¦ 12,850 => 128億5000万円 | ¥12.85 billion
($ in thousands)\\n\\nSales 4,200 3,900\\nCosts 100 90 => $4.2 million | $3.9m
Unit ¦ Sales (£m) ¦ Change (%)\\nA ¦ 12.5 ¦ 4.1 => £12.5 million | 4.1%
Fares are in yen or dollars.\\n\\nFare ¦ Single\\nAdult ¦ 450 => 450円 | $450
Rates are per cent.\\n\\nRate ¦ 0.125 => 12.5%
同社が発表した新しい工場への投資額は128億\\n5000万円です。 => 128億5000万円
It cost **5** million euros => €5m
四十二・六キロ => 42.6km | 四十二点六キロ
42.6 km => 四十二・六キロ | 四十二点六キロ
十・五パーセント、三点五倍、二十・三万人 => 10.5% | 3.5倍 | 20万3000人
二十・三十代 => 30代
二点三塁打 => 2点
この日に入荷したメロンを測ったところ、糖度は１\\n６．２度でした。 => 16.2度
この日に入荷したメロンを数えたところ、全部で１，２\\n４０玉でした。 => 1240玉
協議会が存続を話し合っている路線は四十二・\\n六キロある。 => 42.6キロ
協議会が存続を話し合っている路線は四十二\\n・六キロある。 => 42.6キロ
第五回の協議会で配られた参考資料１\\n２０２５年の実績 => 2025年
unit ¦ revenue_usd_millions ¦ growth_pct\\nA ¦ 811.2 ¦ 7.9 => $811.2 million | 7.9%
Unit ¦ SalesGBPThousands ¦ Cost EUR m\\nA ¦ 45 ¦ 7.5 => £45,000 | €7.5m
部門 ¦ 売上高_百万円 ¦ 来場者 千人\\n食品 ¦ 1,250 ¦ 48 => 12億5000万円 | 4万8000人
"""
ROUNDED = """
£6,412,000 => £6.4 million | about £6m | more than £6 million | £6.41m | nearly £6.5m
180 people => nearly 200 | about 200 people | 約200人 | 200人近く | 200人弱 | fewer than 200
212 people => more than 200 | 200人超 | 200人以上 | 200人余り | 200余人 | 200人強 | 200-plus
2,964 people => 3,000 people | almost 3,000 | 約3千人
11.3% => 11 percent | 1割強 | more than a tenth
48% => nearly half | about half | 半数近く | 約5割
34% => a third of them | about one in three
42% => four in 10
128億5000万円 => 約129億円 | 128億円 | 約130億円
25 minutes => about half an hour | nearly 30 minutes
1時間50分 => nearly two hours
1994 => the 1990s
412個体 => 400個体以上 | 約400個体 | 400個体余り
412作品 => 400作品以上 | 400作品を超える | 400作品ほど
In millions of CHF ¦ Sales\\nZone ¦ 12,553 => CHF 12.6 billion
"""
NOT_FOUND = """
180 people => more than 200 | 200 people | 200人以上 | about 300 | 1,800 people | 108人
210 people => nearly 200 | 200人弱 | under 200 | more than 100
nearly 200 people => more than 200 people
128億5000万円 => 約150億円 | 130億円超 | 120億円
25 minutes => 30 minutes | half an hour
in 2027 => 2030 | by 2030 | about 2,000 people | 2027 people | 令和8年 | the 1990s
£6,412,000 => £6.5 million | £64 million | £6.4 billion | £6.0 million
48% => more than half | 過半数 | two-thirds | 6割
14 May and 20 June => 20 May | June 14 | 14 schools | 14 days | in July | 7月 | 14 May 2027
5月14日 => 5人 | 14日間 | 15日 | 6月14日
2025年4月15日。2027年10月1日に開く。 => 2025年10月1日 | 2025年10月
Friday 14 May => Thursday 14 May | on Thursday
2027-05-14 => 5月14日(木)
10 pm => 10 am | 午前10時 | 10.30pm | 10 people
7-9pm => 7am | 8pm
-5°C => 5°C
5°C => −5°C
3-5 million people => 3 people | 4 million
A320 => A380 | 320 seats
03-1234-5678 => 03-1234-5679
九州と千葉の三郎 => 9人 | 1000人 | 3件
1. Apples\\n2. Pears => 2 people
412作品 => 400作品 | 500作品以上 | 400作品未満
四十二・六キロ => 42.8キロ | 6キロ
unit ¦ revenue_usd_millions\\nA ¦ 811.2 => $811.2 billion
40 men and 30 women => 75 people
It costs £5 million => It costs £5
単位：百万円\\n項目 ¦ 当期\\n売上高 ¦ 12,850 => 12億8500万円
"""
WRONG_UNIT = """
£5 million => $5 million | €5m | 500万円 | 5 million people
A$5 => US$5
1.8 percentage points => 1.8% | 1.8 percent
3% => 3ポイント | three schools
12 km => 12 miles | 12 m | 12 kg
4.2cm => 4.2ミリ
six weeks => six months | 6日間
120世帯 => 120人
45歳 => 45年間
30°C => 30°F
Unit ¦ Change (%)\\nA ¦ 4.1 => £4.1
"""
NO_CLAIM = """
1. Go\\n2) Stop | １．概要\\n(2) 背景\\n③ 予定\\n一、総則 | 1/3 We open.\\n\\nMore soon. 2/3
Done (3/3) | the No. 1 worry | their number 1 aim | 人気ナンバー1
Q1. Why? | 問1 なぜ | Option 2: Ferries | 案1：新船 | 第2案
**Headline 3** | Ferry (58 characters)
See https://example.com/2027/05/14?id=9 | #Ferry2027 | [00:01:02] Hello
One of them said no one came, for one. | At first, a second look. | one day | The two firms
a third party | the first half | hundreds of people | several million | CO2 and 5G, 24/7
It may march on. | Theresa May spoke to June Lee. | He said on Tuesday. | £ a year | net zero
一部 | 一方 | 十分な説明 | 一緒 | 万全 | 一人ひとり | 第三者 | 四国 | 九州 | 八王子 | 千葉
三郎 | 七夕
五十嵐 | 一石二鳥 | 二人三脚 | 四日市 | 六本木 | 八戸 | 一時 | 一日も早く | 二度と
数十人 | 数百万円
1人当たり | 課題の1つ | 一丸 | 百貨店 | 四半期 | 十人十色
一番 | 唯一の | 一年を通じて | 三日坊主
"""


def _unescaped(text):
    return text.replace("\\n", "\n").replace("¦", "|")


def _cases(table, verdict):
    return [
        (_unescaped(source), draft, verdict)
        for source, _, drafts in (line.partition(" => ") for line in table.strip().split("\n"))
        for draft in drafts.split(" | ")
    ]


@pytest.mark.parametrize(
    ("source", "draft", "verdict"),
    _cases(EXACT, "exact")
    + _cases(ROUNDED, "rounded")
    + _cases(NOT_FOUND, "not_found")
    + _cases(WRONG_UNIT, "wrong_unit"),
)
def test_verdict(source, draft, verdict):
    assert {name for _, name in verdicts("numbers", draft, source)} == {verdict}


@pytest.mark.parametrize("draft", NO_CLAIM.strip().replace("\n", " | ").split(" | "))
def test_what_is_no_claim(draft):
    assert verdicts("numbers", _unescaped(draft), "Nothing to count.") == []


def test_a_wrong_unit_comes_with_its_fix():
    [found] = findings("numbers", "🚢 It is **12 miles** long.", "The route is 12 km long.")
    assert (found.text, found.suggestion, found.status) == ("12 miles", "12 km", "failed")
    assert found.evidence.passage[found.evidence.span.start : found.evidence.span.end] == "12 km"


def test_a_wrong_figure_is_shown_the_likeliest_right_one():
    source = "The roof costs £340,000. We have £315,000 in reserve."
    [found] = findings("numbers", "It has £351,000 in reserve.", source)
    assert found.message == "No source has this figure. The nearest is £315,000."


def test_without_a_source_no_figure_passes():
    found = verdicts("numbers", "40 boats and 9 cars", notes=["Say forty boats."])
    assert found == [("40", "from_note"), ("9", "no_source")]


PIECES = [
    *"0125二十百万億½年月日時分半割円人約元%$£Aam🚢.",
    *["14", "30", "2027", "1,200", "3.5", "１２", "令和", "午後", "分の", "以上", "FY", "pm", "km"],
    *["one", "twenty", "half", "third", "million", "May", "Friday", "noon", "year"],
    *["-", "/", ":", "〜", "(", ")", ", ", " to ", " in ", " ", " ", " ", "\n", " | ", "**", "▲"],
]
PHRASES = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
SENTENCES = st.builds(
    "{}{}{}".format,
    st.sampled_from(["It is ", "今年は", ""]),
    PHRASES,
    st.sampled_from([" now.", "だ。"]),
)
SEEDED = settings(derandomize=True, deadline=None, max_examples=200)


@SEEDED
@given(st.lists(SENTENCES, min_size=1, max_size=4), st.sampled_from([" ", "\n", "\n\n"]), st.data())
def test_a_copied_sentence_passes(sentences, between, data):
    source = between.join(sentences)
    for draft in (source, data.draw(st.sampled_from(sentences))):
        assert [f.text for f in findings("numbers", draft, source) if f.status == "failed"] == []


@SEEDED
@given(PHRASES | st.text(), SENTENCES)
def test_spans_slice_to_the_text(draft, source):
    for found in findings("numbers", draft, source):
        units = draft.encode("utf-16-le")[2 * found.span.start_utf16 : 2 * found.span.end_utf16]
        assert draft[found.span.start : found.span.end] == units.decode("utf-16-le") == found.text
        assert found.text


@pytest.mark.parametrize(
    ("filler", "source", "draft"),
    [
        ("5\n", "It weighs 5 kg.", "5,000 grams"),
        ("We saw 5 cats. ", "It affects one in 5 adults.", "20%"),
        ("We saw 7 cats. ", "It runs 7-9pm.", "19:00"),
        ("7 ", "cats came on 14 May 2027.", "May 14, 2027"),
    ],
)
def test_a_figure_is_found_after_many_like_numerals(filler, source, draft):
    assert verdicts("numbers", draft, filler * 700 + source) == [(draft, "exact")]


def test_a_date_in_an_endless_run_of_numerals_is_whole_wherever_it_falls():
    for count in range(60, 66):
        text = "7 " * count + "or 14 May 2027" + " or 7" * 40
        found = verdicts("numbers", text, text)
        assert found.count(("14 May 2027", "exact")) == 1
        assert len(found) == count + 41


def test_the_evidence_for_a_date_is_the_one_that_is_written_as_it_is():
    [found] = findings("numbers", "24 June 2027", "Due June 24.\n\nIt opens on 24 June 2027.")
    assert found.evidence.passage == "It opens on 24 June 2027."


@pytest.mark.parametrize(
    ("source", "draft", "expected"),
    [
        ("1.6倍", "前年の1・6倍だ", [("1・6倍", "exact")]),
        ("1年生と2年生", "小学1・2年生", [("1", "exact"), ("2年生", "exact")]),
        ("magnitude 6.8", "マグニチュード6・8の地震", [("6・8", "exact")]),
        ("magnitude 6.8", "M6・8", [("M6・8", "exact")]),
        ("magnitude 6.8", "Ｍ６・９", [("Ｍ６・９", "not_found")]),
        ("6 dead, 8 hurt", "マグニチュード6・8", [("6・8", "not_found")]),
        ("M6・8の地震", "magnitude 6.8", [("6.8", "exact")]),
        ("M6・8の地震", "magnitude 6.9", [("6.9", "not_found")]),
        ("平均は12.5人", "平均12・5人", [("12・5人", "exact")]),
        ("平均は12・5人", "平均12.5人", [("12.5人", "exact")]),
        ("3階と4階", "3・4階", [("3", "exact"), ("4階", "exact")]),
        ("3階と5階", "3・4階", [("3", "exact"), ("4階", "not_found")]),
        ("3・4階", "4階", [("4階", "exact")]),
        ("1・2・3年生", "1.2", [("1.2", "not_found")]),
        ("Nothing.", "It was a one-two punch.", []),
        ("5 feet 10 inches", "He is 5ft 10in tall.", [("5ft 10in", "exact")]),
        ("5ft 10in", "He is 5ft 11in tall.", [("5ft 11in", "not_found")]),
        ("Three people died.", "One person died.", [("One", "not_found")]),
        ("三人が死亡した。", "事故で一人が死亡した。", [("一人", "not_found")]),
        ("A man died and three were hurt.", "One person died.", []),
        ("男性が死亡し、3人がけがをした。", "一人が死亡した。", []),
    ],
)
def test_figures_that_read_like_something_else(source, draft, expected):
    assert verdicts("numbers", draft, source) == expected
