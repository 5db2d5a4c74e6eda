"""Who is said to have spoken. The samples are model-written."""

import pytest

from recipe_engine.checks.lexicon import word_list
from recipe_engine.sources.reading import read_bytes
from tests.checks.judging import findings

ANN, TOM = "We will build the bridge", "The money is gone"
YAMADA, SATO = "橋は必ず完成させます", "財源が足りません"
ENGLISH = [
    f"Ann Lee: {ANN}.\nTom Khan: {TOM}.",
    f"MS. LEE: {ANN}.\n\nMR. KHAN: {TOM}.",
    f"[00:01:02] Ann Lee: {ANN}.\n[00:01:09] Tom Khan: {TOM}.",
    f"[00:00:07] Ann Lee\n{ANN}.\n\n[00:00:31] Tom Rhys-Khan\n{TOM}.",
    f"Ann Lee:\n{ANN}.\n\nTom Khan, general secretary, Couriers and Riders Alliance:\n{TOM}.",
    f"Ann Lee - mayor of Ely: {ANN}.\nTom Khan, Head of Finance, Lark & Co: {TOM}.",
    f"Ann Lee (00:32): {ANN}.\nTom Khan (00:40): {TOM}.",
    f"**Ann Lee:** {ANN}.\n\n**Tom Khan:** {TOM}.",
    f"Ann Lee  0:32\n{ANN}.\n\nTom Khan  0:40\n{TOM}.",
    f"0:0:0.0 --> 0:0:1.5\nAnn Lee\n{ANN}.\n\n0:0:3.2 --> 0:0:4.2\nTom Khan\n{TOM}.",
    f"WEBVTT\n\n00:01.0 --> 00:02.0\n<v Ann Lee>{ANN}\n\n00:02.0 --> 00:03.0\n<v Tom Khan>{TOM}",
    f"“{ANN},” said Ann Lee, the mayor.\n\nTom Khan, the treasurer, said: “{TOM}.”",
    f'"Yes," Ann Lee said. "{ANN}."\n\n"No," said Tom Khan.\n\n"{TOM}," he added.',
    f'Ann Lee, Mayor of Ely, said:\n\n"Yes.\n\n"{ANN}."\n\nTom Khan commented: "{TOM}."',
    f'"Yes," said Ann Lee, the mayor. "{ANN}."\nTom Khan said: "{TOM}."',
    f'"Yes," said Ann Lee, the mayor. "{ANN}." Tom Khan said, "{TOM}."',
    f'"Yes," said Ann Lee, the mayor. "{ANN}!"\nTom Khan said: "{TOM}."',
    f'"Yes," said Ann Lee. "{ANN}."\nTom Khan said he was sad. "{TOM}," Khan added.',
    f'Ann Lee said: "{ANN}." Tom Khan said: "{TOM}."',
    f'"{ANN}." Ann Lee said.\n"{TOM}!" Tom Khan said, adding: "No."',
]
JAPANESE = [
    f"山田：{YAMADA}。\n佐藤：{SATO}。",
    f"山田太郎氏　{YAMADA}。\n佐藤花子氏　{SATO}。",
    f"（予報官・山田太郎）{YAMADA}。\n（防災課長・佐藤花子）{SATO}。",
    f"山田太郎知事「{YAMADA}」\n綾織市の佐藤花子市長「{SATO}」",
    f"山田太郎氏は「{YAMADA}」と話す。また、佐藤花子氏からは「{SATO}」との言葉が届いた。",
    f"綾織市長　山田太郎\n　{YAMADA}。\n\n湯ノ股旅館組合　理事長　佐藤花子\n　{SATO}。",
    f"【山田】{YAMADA}。\n【佐藤】{SATO}。",
    f"○山田委員　{YAMADA}。\n○佐藤参考人　{SATO}。",
    f"○市長（山田太郎君）　{YAMADA}。\n○財政部長（佐藤花子君）　{SATO}。",
    f"――計画は。\n山田　{YAMADA}。\n――課題は。\n佐藤　{SATO}。",
    f"山田太郎市長は「{YAMADA}」と話す。財政部の佐藤花子部長は「{SATO}」としている。",
    f"「{YAMADA}」と山田市長。「{SATO}」と話すのは佐藤さんだ。",
    f"「はい」と山田市長は述べた。「{YAMADA}。」\n佐藤花子氏は「{SATO}」と話す。",
    f"「はい」と山田市長は述べた。「{YAMADA}」。佐藤花子氏はこう話す。「{SATO}」",
    f"「はい」と山田市長は述べた。「{YAMADA}」\n佐藤花子氏はこう話す。\n「{SATO}」",
    f"「{YAMADA}」。山田市長はこう話す。\n「{SATO}」と佐藤花子氏。",
    f"（山田太郎市長）「{YAMADA}」\n（佐藤花子社長）「{SATO}」",
]
RELEASE = (
    f'Corvane Foods opens a plant in Ely.\n\n"{ANN}," said Ann Lee, chief executive of Corvane'
    f' Foods.\n\n"{TOM}," said Tom Khan, the treasurer. Mayor Eva Roth cut the ribbon.'
)
RELEASE_JA = (
    f"霞ヶ原市の山田太郎市長は「{YAMADA}」と述べた。\n瑞浜製作所の佐藤花子社長は「{SATO}」と話す。"
)


def judged(draft, source):
    read = read_bytes(source.encode(), "a.vtt" if source.startswith("WEBVTT") else "a.txt")
    return [each.verdict for each in findings("quotes", draft, read)]


@pytest.mark.parametrize("source", ENGLISH)
def test_english_layouts(source):
    draft = f'"{ANN}," Lee said. "{TOM}," Khan said. "{ANN}," Khan said. "{TOM}," Lee said.'
    assert judged(draft, source) == ["exact", "exact", "wrong_speaker", "wrong_speaker"]


@pytest.mark.parametrize("layout", [ENGLISH[0], ENGLISH[8], ENGLISH[10], ENGLISH[11]])
@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Neil deGrasse Tyson", "Tyson"),
        ("Maria de la Cruz", "de la Cruz"),
        ("Omar al-Masri", "al-Masri"),
        ("Jean d'Arcy", "d'Arcy"),
        ("Paul duPont", "duPont"),
        ("Eva van der Berg", "Van der Berg"),
        ("Łukasz Żak", "Żak"),
    ],
)
def test_names_with_particles(layout, name, short):
    source = layout.replace("Ann Lee", name).replace("Tom Khan", "Tom van Dyke")
    draft = f'"{ANN}," said {short}. "{TOM}," said {short}. "{ANN}," Tom van Dyke said.'
    assert judged(draft, source) == ["exact", "wrong_speaker", "wrong_speaker"]


@pytest.mark.parametrize("source", JAPANESE)
def test_japanese_layouts(source):
    pairs = [("山田", YAMADA), ("佐藤", SATO), ("佐藤", YAMADA), ("山田", SATO)]
    draft = "".join(f"{name}氏は「{words}」と述べた。" for name, words in pairs)
    assert judged(draft, source) == ["exact", "exact", "wrong_speaker", "wrong_speaker"]


@pytest.mark.parametrize(
    "frame",
    [
        '"@," said NAME.',
        '"@," NAME told reporters on Monday.',
        '"@," Mr NAME, who is 54, said.',
        '"@," said the firm\'s boss, NAME.',
        '"@," NAME said of Roth.',
        'NAME said: "@."',
        'On Monday, NAME told Roth, "@."',
        'NAME, who replaced Roth, said that "@".',
        'NAME was blunt: "@."',
        'NAME welcomed the news, saying "@".',
        'According to NAME, "@."',
        "NAME said:\n\n> @.",
        "> @.\n> — NAME",
        '> "@."\n>\n> — NAME, on Monday',
        "# NAME: '@'",
    ],
)
def test_english_attributions(frame):
    draft = frame.replace("@", ANN)
    assert judged(draft.replace("NAME", "Lee"), RELEASE) == ["exact"]
    assert judged(draft.replace("NAME", "Khan"), RELEASE) == ["wrong_speaker"]


@pytest.mark.parametrize(
    "frame",
    [
        "NAME氏は「@」と述べた。",
        "NAMEさん（54）は記者会見で、「@」と話した。",
        "NAME氏は質問に対し、工期は長いが「@」と答えた。",
        "NAME氏も「@」と応じた。",
        "NAME氏によると、「@」という。",
        "「@」とNAME氏は語る。",
        "「@」とNAMEさん。",
        "「@」と話すのは、同市のNAMEさん。",
        "「@」（NAME氏）",
        "「@」。NAME氏はそう語った。",
        "「@」。NAME氏は力を込めた。",
        "NAMEは「@」と言い切った。",
    ],
)
def test_japanese_attributions(frame):
    draft = frame.replace("@", YAMADA)
    assert judged(draft.replace("NAME", "山田"), RELEASE_JA) == ["exact"]
    assert judged(draft.replace("NAME", "佐藤"), RELEASE_JA) == ["wrong_speaker"]


@pytest.mark.parametrize(
    ("draft", "source"),
    [
        (f'While Khan said that "{TOM}", Lee said: "{ANN}."', RELEASE),
        (f'Khan left early. "{ANN}," she said.', RELEASE),
        (f'After Khan spoke, she said: "{ANN}."', RELEASE),
        (f'"{ANN}," the chief executive told Khan.', RELEASE),
        (f'"{ANN}," Khan\'s boss said.', RELEASE),
        (f'"{ANN}," said a colleague of Khan.', RELEASE),
        (f'"{TOM}," Corvane Foods said.', RELEASE),
        (f'Khan said Lee had told him: "{ANN}."', RELEASE),
        (f'Khan criticised Lee for saying "{ANN}".', RELEASE),
        (f'Khan said the boss had promised, "{ANN}."', RELEASE),
        (f'Khan doubted the pledge that "{ANN}".', RELEASE),
        (f'"{TOM}," Khan said. Lee disagreed. "{ANN}."', RELEASE),
        (f'"{ANN}," Lee said.', f"With Ann Lee.\nAnn: {ANN}.\nTom: No.\nAnn: Yes."),
        (f'"{ANN}," Ann Lee said.', f"AL: {ANN}.\nTK: No.\nAL: Yes."),
        (f'"{ANN}," Ann Lee said.', f"Speaker 1: {ANN}.\nSpeaker 2: No."),
        (f'"{ANN}," Dr Lee said.', f"By Dr Lee\nBridge Plans: {ANN}."),
        (f'"{ANN}," Lee said.', f"Tom Khan: Lee told me, {ANN}.\nAnn Lee: I did."),
        (f'"{ANN}," Lee said.', f"Tom Khan: {ANN}.\nAnn Lee: Yes. {ANN}."),
        (f'"{ANN}," Ann Lee said.', f"Mr Khan: No.\n\nStatement by Ann Lee\n{ANN}."),
        (f'"{ANN}," Ann Lee said.', f"Mr Khan: No.\nAnn Lee — {ANN}."),
        (f"山田氏は「{YAMADA}」と述べた。", f"佐藤社長：いいえ。\n■山田氏のあいさつ\n{YAMADA}。"),
        (f"佐藤社長が尋ねると、市長は「{YAMADA}」と答えた。", RELEASE_JA),
        (f"佐藤社長は反対したが、市は「{YAMADA}」としている。", RELEASE_JA),
        (f"佐藤社長は山田市長の「{YAMADA}」という発言を歓迎した。", RELEASE_JA),
        (f"霞ヶ原市長は「{YAMADA}」と述べた。", RELEASE_JA),
        (f"瑞浜製作所は「{SATO}」としている。", RELEASE_JA),
        (f"同氏は「{SATO}」と話す。", RELEASE_JA),
        (f"山田氏は「{YAMADA}」と述べた。", f"山田太郎市長の会見\n市長：{YAMADA}。\n記者：はい。"),
    ],
)
def test_doubt_is_silence(draft, source):
    assert set(judged(draft, source)) == {"exact"}


@pytest.mark.parametrize(
    ("draft", "source"),
    [
        (f'"{ANN}," Roth said.', RELEASE),
        (f'"{ANN}," said Peter Lindqvist.', RELEASE),
        (f'"{TOM}," Khan said. "{ANN}."', RELEASE),
        (f'"{ANN}," Tom Lee said.', f"Ann Lee: {ANN}.\nTom Lee: No."),
        (f'"{TOM}," Lee said.', f"Ann Lee: No.\nTom Khan: Well.\nAnn Lee is wrong. {TOM}."),
        (f'"{TOM}," Lee said.', f"REPORTER: {TOM}.\nLEE: No."),
        (f"山田花子さんは「{YAMADA}」と話す。", f"山田太郎：{YAMADA}。\n山田花子：はい。"),
        (f"山田氏は「{SATO}」と話す。", f"――{SATO}。\n山田　いいえ。"),
    ],
)
def test_another_person_fails(draft, source):
    assert judged(draft, source)[-1] == "wrong_speaker"


def test_an_ellipsis_does_not_join_two_speakers():
    [finding] = findings("quotes", f'"{ANN} ... {TOM}," she said.', ENGLISH[0])
    assert (finding.verdict, "two speakers" in finding.message) == ("not_found", True)


@pytest.mark.parametrize("title", word_list("en", "people.titles"))
def test_every_title_is_known(title):
    title = title.title()
    source = f'"{ANN}," said {title} Ann Lee. "{TOM}," said {title} Tom Khan.'
    draft = f'"{ANN}," said {title} Lee. "{TOM}," said {title} Lee.'
    assert judged(draft, source) == ["exact", "wrong_speaker"]


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (f"ゆかり：{YAMADA}。\n健太：{SATO}。", "ゆかりさん", "健太さん"),
        (f"健太：{YAMADA}。\nゆかり：{SATO}。", "健太さん", "妻のゆかりさん"),
        (f"森 ゆかり、夫の森 健太\n健太：{YAMADA}。\nゆかり：{SATO}。", "森さん", "森ゆかりさん"),
        (f"山田太郎さんは「{YAMADA}」と話す。妻の山田花子さんもいた。", "山田さん", "山田花子さん"),
        (f"山田社長のコメント：「{YAMADA}」\n佐藤部長の談話：「{SATO}」", "山田氏", "佐藤氏"),
        (
            f"社長　山田　太郎のコメント：\n{YAMADA}。\n\n佐藤部長の話：\n{SATO}。",
            "山田氏",
            "佐藤氏",
        ),
        (f"Ann: {ANN}.\nTom: {TOM}.", "Ann", "Tom"),
        (f'"{ANN}," said Ann Lee, the mayor. Her son, Tom Lee, 30, came too.', "Lee", "Tom Lee"),
    ],
)
def test_given_names_and_labels(source, right, wrong):
    frame = f'"{ANN}," said @.' if right.isascii() else f"@は「{YAMADA}」と話した。"
    assert judged(frame.replace("@", right), source) == ["exact"]
    assert judged(frame.replace("@", wrong), source) == ["wrong_speaker"]


@pytest.mark.parametrize(("name", "verdict"), [("Ann", "wrong_speaker"), ("Tom", "exact")])
def test_a_given_name_tells_two_of_a_family_apart(name, verdict):
    source = "Ann Lee: We were terrified.\nTom Lee: I was against it from the start."
    assert judged(f'"I was against it from the start," {name} said.', source) == [verdict]


def test_a_capital_that_opens_sentences_is_no_speaker():
    source = "Ann Lee: We were terrified.\nI was against it from the start.\nI said so."
    draft = '"We were terrified. I was against it from the start," Lee said.'
    assert judged(draft, source) == ["exact"]
