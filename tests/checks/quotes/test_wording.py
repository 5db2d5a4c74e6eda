"""What is a quote, and how it may differ from its source. The samples are model-written."""

import pytest

from recipe_engine.sources.reading import read_bytes
from recipe_engine.sources.source import Passage, Source
from tests.checks.judging import findings

EN = """We will not close the school. I don't think we will raise taxes, and I can't promise more.
The roof is, uh, the roof is beyond re-
pair, and it costs $1.5 million, you know, up 15% in twenty-five years. It was, like, huge.
I like this town. We hired 150 people in Dunmore Flats. They are now here. Smith has failed us.
We tried hard. It was not cheap. But it is right for health care. The players' union has a 12" pipe.
It fell to -5 degrees. We're going to w- win it (laughs) in the end. He wants change.
I have never seen a building so badly neglected. We need £300 for the buses. Do you know the way?"""
JA = """えー、この計画には賛成できない。あのー、市民の声を、まあ、しっかり聞きたいと思います。
その計画は、その、三十五億円かかります。利用者は１５０人で、前年より２割、なんか、増えま
した。増税するつもりはありません。私は、私は最後までやり抜きます。実現は不可能だと思う。
笹倉地区の便を守ります。もう前に進むしかない。負担は５％です（笑）。誰にも負けない町を必ずつくる。"""


def names(draft, *sources, **options):
    return " ".join(each.verdict for each in findings("quotes", draft, *sources, **options))


@pytest.mark.parametrize(
    ("quote", "verdict"),
    [
        ("We will not close the school,", "exact"),
        ("I can't promise more. The roof is beyond repair,", "tidied"),
        ("Beyond repair,", "exact"),
        ("I can’t promise more,", "exact"),
        ("I cannot promise more,", "tidied"),
        ("I do not think we will raise taxes,", "tidied"),
        ("I can promise more,", "not_found"),
        ("I can,", "not_found"),
        ("We will close the school,", "not_found"),
        ("We will,", "not_found"),
        ("We will raise taxes,", "not_found"),
        ("Close the school,", "not_found"),
        ("We will ... close the school,", "not_found"),
        ("We will [now] close the school,", "not_found"),
        ("We will not close [Ash Lane] school,", "tidied"),
        ("We [never] tried hard,", "not_found"),
        ("We tried hard. … But it is right,", "tidied"),
        ("We tried hard [...] it is right,", "tidied"),
        ("It is right ... we tried hard,", "not_found"),
        ("We tried hard. But it is right,", "not_found"),
        ("It is right for healthcare,", "tidied"),
        ("It costs $1.5 million, up 15% in 25 years,", "tidied"),
        ("It costs 1,500,000 dollars, up fifteen per cent,", "tidied"),
        ("It costs $15 million,", "not_found"),
        ("It costs £1.5 million,", "not_found"),
        ("It costs $1.5,", "not_found"),
        ("It costs $1,", "not_found"),
        ("Up 15% in twenty,", "not_found"),
        ("We need three hundred pounds for the buses,", "tidied"),
        ("$300 for the buses,", "not_found"),
        ("We hired 15,", "not_found"),
        ("50 people in Dunmore Flats,", "not_found"),
        ("We hired [200] people,", "not_found"),
        ("We hired 150 people in [Garrity] Flats,", "not_found"),
        ("We hired 150 [new] people,", "tidied"),
        ("[Jones] has failed us,", "not_found"),
        ("[The mayor] wants change,", "tidied"),
        ("[W]e tried hard,", "tidied"),
        ("He want[ed] change,", "tidied"),
        ("It was huge,", "tidied"),
        ("I this town,", "not_found"),
        ("Do the way,", "not_found"),
        ("They are nowhere,", "not_found"),
        ("It fell to 5 degrees,", "not_found"),
        ("It fell to minus five degrees,", "tidied"),
        ("We are going to win it in the end,", "tidied"),
        ("We tried hard?", "tidied"),
        ("Never,", "exact"),
        ("Rubbish,", "not_found"),
    ],
)
def test_english_wording(quote, verdict):
    assert names(f"“{quote}” she said.", EN) == verdict


@pytest.mark.parametrize(
    ("quote", "verdict"),
    [
        ("この計画には賛成できない", "exact"),
        ("この計画には賛成できる", "not_found"),
        ("この計画には賛成でき", "not_found"),
        ("この計画には賛成", "not_found"),
        ("増税する", "not_found"),
        ("可能だと思う", "not_found"),
        ("前に進む", "exact"),
        ("市民の声をしっかり聞きたい", "tidied"),
        ("その計画は35億円かかります", "tidied"),
        ("その計画は53億円かかります", "not_found"),
        ("五億円かかります", "not_found"),
        ("利用者は150人で、前年より2割増えました", "tidied"),
        ("利用者は15", "not_found"),
        ("増えました。", "exact"),
        ("私は最後までやり抜きます", "exact"),
        ("私は（計画を）最後までやり抜きます", "tidied"),
        ("（市は）笹倉地区の便を守ります", "tidied"),
        ("（白鷺）地区の便を守ります", "not_found"),
        ("市民の声を……聞きたい", "tidied"),
        ("この計画には賛成（中略）市民の声を", "not_found"),
        ("負担は五パーセントです。誰にも負けない町を必ずつくる", "tidied"),
        ("負担は5%です（中略）町を必ずつくる", "tidied"),
        ("無理だ", "not_found"),
    ],
)
def test_japanese_wording(quote, verdict):
    assert names(f"市長は「{quote}」と述べた。", JA) == verdict


@pytest.mark.parametrize(
    ("draft", "verdict"),
    [
        ("'I can't promise more,' she said of the workers' plan.", "exact"),
        ('‘The players’ union has a 12" pipe,’ she said.', "exact"),
        ('"The players\' union has a 12" pipe," she said.', "exact"),
        ("In the '90s the boys' 6' 2\" coach said rock 'n' roll was Ann's.", ""),
        ("\"I like 'this town',\" she said.", "tidied"),
        ('"We tried hard.\n\n"It was not cheap," she said.', "exact exact"),
        ('"We tried hard.\n\n"It was a bargain," she said.', "exact not_found"),
        ("“We tried hard.\n\nIt was not cheap,” she said.", "exact"),
        ('"We tried hard, she said. The vote is on Monday.', "exact"),
        ('She said: "We gave up at once. The vote is on Monday.', "not_found"),
        ("> We tried hard.\n> It was not cheap.\n> — Ann Lee", "exact"),
        ("> We gave up at once.", "not_found"),
        ("> **Note:** this story was updated.", ""),
        ('"We will not," she said, "close the school."', "exact exact"),
        ('"We will," she said, "close the school."', "not_found not_found"),
        ('"But it is right," she said, "we tried hard."', "exact not_found"),
        ('She said they would not "close the school".', "exact"),
        ('She said they would "close the school".', "not_found"),
        ('She called it "so badly neglected".', "exact"),
        ('She called the plan "reckless".', "not_found"),
        ('She described it as a "total disaster".', "not_found"),
        ('It was what she called "a disgrace".', "not_found"),
        ('She said: "Never again."', "not_found"),
        ('"No way," said Lee.', "not_found"),
        ("# Mayor: 'We are going to lose'", "not_found"),
        ('She said a plan called "safer streets for all of us" starts soon.', ""),
        ('She said "The Lord of the Rings" was showing.', ""),
        ('Bob "the Hammer" Jones said so.', ""),
        ('She said the "smart meters" and a "temporary" fix would follow.', ""),
        ('Her new book, "Where the River Bends," is out, she said.', ""),
        ("# School faces 'funding cliff'", ""),
        ('The "look twice, then cross" campaign is back, she said.', ""),
        ('She said a "state of emergency" was not declared.', ""),
        ('She had a message for drivers: "Stay home."', "not_found"),
        ("山田市長「絶対に勝つ」", "not_found"),
        ("基金頼みの「綱渡り」と言える。", ""),
        ('The so-called "bedroom tax" is back, she said.', ""),
        ('{"quote": "We gave up", "text": "\\"We tried hard,\\" she said."}', "exact"),
        ("「ふるさと応援」という制度を説明した。", ""),
        ("「空飛ぶクルマ」と呼ばれる機体だと述べた。", ""),
        ("「地域の未来を考える」と題し、講演した。", ""),
        ("「春」と「秋」の二回開くと話した。", ""),
        ("『海辺の町で暮らす』を出版したと語った。", ""),
        ("「きりのり」と路線バスの違いを説明した。", ""),
        ("市は「影響はない」としている。", "not_found"),
        ("市は「影響は限定的だ」との見方を示した。", "not_found"),
        ("「早く直してほしい」という声が相次いだ。", "not_found"),
        ("市長は「遺憾」と述べた。", "not_found"),
        ("市長は〝増税はしません〟と語った。", "not_found"),
        ("「町の未来を変える一歩になる」。市長は力を込めた。", "not_found"),
        ("市長は「笹倉地区の『便』を守ります」と話す。", "tidied"),
        ("市長は「増税する」つもりはないと話す。", "exact"),
    ],
)
def test_what_is_a_quote(draft, verdict):
    assert names(draft, EN, JA) == verdict


@pytest.mark.parametrize(
    ("quote", "change", "suggestion"),
    [
        ("We will close the school", "a negation", "We will not close the school"),
        ("We hired 160 people in Dunmore", "a number", "We hired 150 people in Dunmore"),
        ("We hired 150 people in Garrity", "a name", "We hired 150 people in Dunmore"),
        ("We will not shut the school", "the wording", "We will not close the school"),
        ("増税するつもりはあります", "a negation", "増税するつもりはありません"),
    ],
)
def test_a_changed_quote_says_what_changed(quote, change, suggestion):
    [finding] = findings("quotes", f'She said: "{quote}."', EN, JA)
    assert change in finding.message
    assert finding.suggestion == suggestion + "."
    assert suggestion in finding.evidence.passage


@pytest.mark.parametrize(
    ("name", "text", "verdict"),
    [
        (
            "a.srt",
            "1\n0:01,0 --> 0:02,0\nWe will build\n\n2\n0:02,0 --> 0:03,0\nthe bridge",
            "exact",
        ),
        ("a.txt", "[00:01:02] Ann Lee: We will build\n[00:01:05] Ann Lee: the bridge.", "exact"),
        ("a.txt", "Ann Lee  0:32\nWe will build\n\nAnn Lee  0:35\nthe bridge.", "exact"),
        (
            "a.txt",
            "0:0:1.0 --> 0:0:2.5\nAnn\nWe will build\n0:0:3.0 --> 0:0:4.0\nAnn\nthe bridge",
            "exact",
        ),
        ("a.txt", "0:01\nWe will build\n0:04\nthe bridge", "exact"),
        ("a.txt", "11 MR. LEE: We will build\n12 the bridge.\n13 Thank you.", "exact"),
        ("a.md", "> We **will** build\n> the bridge.", "exact"),
        ("a.txt", '"We will build," Lee said, "the bridge."', "tidied"),
        ("a.txt", "Ann Lee: We will build\nTom Khan: the bridge.", "not_found"),
        ("a.txt", "We will build\n15 the bridge.", "not_found"),
    ],
)
def test_layout_of_the_source(name, text, verdict):
    assert (
        names('"We will build the bridge," she said.', read_bytes(text.encode(), name)) == verdict
    )


@pytest.mark.parametrize(
    ("draft", "source", "verdict"),
    [
        ('"It was a 100-year flood," she said.', "It was a hundred-year flood.", "tidied"),
        ("「誰一人残さない」と話す。", "誰ひとり残さない。", "tidied"),
        ('"No," she said.', "I know. " * 200 + "No.", "exact"),
        ('"It is 1.5 now," she said.', "It is, um, 15 now.", "not_found"),
        ("「負担は35円です」と話す。", "負担は3、えー、5円です。", "not_found"),
    ],
    ids=range(5),
)
def test_spellings_and_lookalikes(draft, source, verdict):
    assert names(draft, source) == verdict


def test_a_large_source_is_searched_by_its_index():
    source = "The council met and rose again. " * 8000 + EN
    draft = '"We tried hard," she said. "It was huge." "We hired 15 people in Dunmore," she said.'
    assert names(draft, source) == "exact tidied not_found"


def test_a_quote_crosses_pages_but_not_sources():
    pages = (Passage(text="We will con-", page=1), Passage(text="tinue the work.", page=2))
    draft = '"We will continue the work," she said.'
    [finding] = findings("quotes", draft, Source(name="a.pdf", kind="pdf", passages=pages))
    assert (finding.verdict, finding.evidence.page) == ("exact", 1)
    assert names(draft, "We will continue", "the work.") == "not_found"


@pytest.mark.parametrize(
    ("draft", "sources", "notes", "verdict"),
    [
        ("市長は「学校は閉じない」と述べた。", [EN], [], "translated"),
        ("市長は「学校は閉じない」と述べた。", [EN], ["もっと短くしてください。"], "translated"),
        ("市長は「学校は閉じない」と述べた。", [EN], ["市長の発言：学校は閉じない"], "from_note"),
        ("市長は「学校は閉じない」と述べた。", [EN + " Ask 山田太郎."], [], "translated"),
        ("市長は「学校は閉じない」と述べた。", [EN + "\n" + JA], [], "not_found"),
        ("市長は「We tried hard」と述べた。", [EN], [], "exact"),
        ('"We oppose it," she said.', [JA + "\npress@city.example"], ["Be brief."], "translated"),
        ('"We oppose it," she said.', [JA, EN], [], "not_found"),
        ('"We oppose it," she said.', ["Nous ne sommes pas pour le projet."], [], "translated"),
        ('"We oppose it," she said.', [], [], "no_source"),
    ],
)
def test_languages(draft, sources, notes, verdict):
    assert names(draft, *sources, notes=notes) == verdict


@pytest.mark.parametrize(
    ("one", "other", "verdict"),
    [
        ("三日間なにも食べられませんでした", "3日間何も食べられませんでした", "tidied"),
        ("今年がいちばん甘いと思います", "今年が一番甘いと思います", "tidied"),
        ("すべて忘れてしまいました", "全て忘れてしまいました", "tidied"),
        ("子どもたちにもできることがある", "子供達にも出来る事がある", "tidied"),
        ("ケガをしないよう頑張ります", "けがをしないようがんばります", "tidied"),
        ("この判断は本当にわからない", "この判断は本当に分からない", "tidied"),
        ("これは異常だと思います", "これは以上だと思います", "not_found"),
        ("今年がいちばん甘いと思います", "今年が二番甘いと思います", "not_found"),
        ("この計画にはさんせいです", "この計画には反対です", "not_found"),
    ],
)
def test_a_word_may_be_in_kana_or_in_kanji(one, other, verdict):
    assert names(f"「{one}」と話した。", f"はい。{other}。") == verdict
    assert names(f"「{other}」と話した。", f"はい。{one}。") == verdict
