"""The sources are model-written. What is withheld stands between ⟦ and ⟧."""

import re
from datetime import UTC, datetime

import pytest

from recipe_engine import read_text
from recipe_engine.checks.document.corpus import Corpus

NOW = datetime(2027, 5, 10, 12, tzinfo=UTC)
STORY = "Ely Trust to shut its pool\n\nThe pool will shut in June. It has 12 staff."
STORY_JA = "市民プールを閉鎖\n\n市は六月にプールを閉鎖する。"


def withheld(text, now=NOW):
    """Give the words of the stretches, by reason."""
    corpus = Corpus([read_text(text)], {}, now)
    whole = (corpus.withheld or corpus).text
    assert len(corpus.text) == len(whole)
    return [(each.reason, whole[each.start : each.end]) for each in corpus.stretches]


def assert_marked(marked, reason):
    """Everything between ⟦ and ⟧ is blanked, and nothing between ⟨ and ⟩ is."""
    text = re.sub("[⟦⟧⟨⟩]", "", marked)
    usable = Corpus([read_text(text)], {}, NOW).text
    found = withheld(text)
    assert {each for each, _ in found} == {reason}
    for words in re.findall("⟦(.*?)⟧", marked, re.DOTALL):
        assert words not in usable, found
    for words in re.findall("⟨(.*?)⟩", marked, re.DOTALL):
        assert words in usable, found


@pytest.mark.parametrize(
    "marked",
    [
        "LEE: ⟨We are fine.⟩ Off the record, ⟦the bank wants out. It told us so⟧.\nQ: ⟨Pay?⟩",
        "LEE: ⟨We are fine⟩, but off the record ⟦the bank wants out⟧. Okay, back on. ⟨Pay is up.⟩",
        "LEE: Between you and me, ⟦the bank wants out⟧.\n\n⟦It told us so⟧.\n\nQ: ⟨Pay?⟩",
        "LEE: ⟨We are doing very well.⟩ This is not for publication, but ⟦the bank wants out⟧.",
        "LEE: ⟨We are doing well.⟩ ⟦The bank wants to get out⟧. Don't print that. ⟨Pay is up.⟩",
        "LEE: ⟦The bank wants to get out⟧.\nQ: Really?\nLEE: That was off the record, by the way.",
        "LEE: ⟦The bank wants to get out. It told us so today⟧. All of that is off the record.",
        "LEE: Can we go off the record?\nQ: Sure.\nLEE: ⟦The bank wants to get out⟧.\nQ: ⟨Pay?⟩",
        "Q: Off the record, is the bank leaving?\nLEE: ⟦It goes at the end of June⟧.\nQ: ⟨Pay?⟩",
        "LEE: Let's go off the record. ⟦The bank wants out⟧.\nQ: When?\nLEE: ⟦In June⟧.\nQ: Why?\n"
        "⟨LEE:⟩ ⟦Debt⟧. Back on the record, ⟨pay is up⟩.",
        "LEE: Off the record, ⟦the bank wants out⟧.\nQ: And pay?\nLEE: ⟨Pay is up.⟩\nQ: Rent?\n"
        "LEE: Off the record, ⟦it has doubled this year⟧. Back on the record. ⟨We stay.⟩",
        "⟨Lee runs the pool.⟩\n\nHe said off the record that ⟦it will shut⟧.\n\n⟨It is old.⟩",
        "⟨The pool will shut.⟩\n\nNOT FOR PUBLICATION\n\n⟦Call Ann⟧.\n\n⟦The cost is secret⟧.",
        "⟨Pay is up.⟩ [Off the record] ⟦The bank wants out⟧. [Back on the record] ⟨We stay.⟩",
        "Lee: ⟨We are fine.⟩ Off the\nrecord, ⟦the bank⟧\n⟦wants out⟧.\nQ: ⟨Pay?⟩",
        *(
            f"LEE: ⟨We are doing well.⟩ ⟦The bank wants out now⟧{request}\nQ: ⟨Is pay up a bit?⟩"
            for request in (
                ". Off the record, obviously.",
                ". Please don't put that in the article.",
                ". I shouldn't have said that. Can you leave it out?",
                ". You didn't hear that from me.",
                ". Actually, can that be off the record?",
                ", though that is not for publication.",
                " - NOT FOR PUBLICATION",
            )
        ),
        *(
            f"LEE: ⟨We are doing well.⟩ {request} ⟦the bank wants to get out⟧.\nQ: ⟨Pay?⟩"
            for request in ("Confidentially,", "If I can go off the record,", "OTR:")
        ),
        *(
            f"LEE: {request}\nQ: {reply}\nLEE: ⟦The bank wants to get out⟧.\nQ: ⟨Is pay up a bit?⟩"
            for request in (
                "⟨We are doing well.⟩ Can we go off the record?",
                "⟨We are doing well.⟩ ⟦We lost our biggest client⟧. Off the record.",
            )
            for reply in (
                *("Sure.", "Understood.", "Mm-hm.", "Yes, that is fine with me."),
                "Of course. I'll stop the recording.",
                "Sure. What is going on at the bank?",
            )
        ),
        *(
            f"森：⟦大口の客が一社離れました⟧。オフレコでお願いします。\n記者：{reply}\n"
            "森：⟦銀行が来月で手を引くんです⟧。\n記者：⟨今後はどうされるおつもりですか。⟩"
            for reply in ("承知しました。", "あ、はい。", "もちろんです。記事には書きません。")
        ),
        *(
            f"森：⟨客はずいぶん増えました。⟩⟦銀行が来月で手を引くんです⟧{request}\n記者：⟨今後はどうされるおつもりですか。⟩"
            for request in ("。オフレコでお願いします。", "、ここだけの話。", "。今のはカットで。")
        ),
        "森：⟨客はずいぶん増えました。⟩これオフレコなんですけど、⟦銀行が来月で手を引くんです⟧。",
        "森：⟨客は増えました。⟩ここだけの話、⟦銀行が手を引くんです⟧。\n記者：⟨今後は。⟩",
        "森：⟨客は増えました。⟩⟦銀行が来月で手を引くんです⟧。これは書かないでください。\n記者：⟨今後は。⟩",
        "森：⟨客はずいぶん増えました。⟩これは書かないでほしいんですが、⟦銀行が来月で手を引くんです⟧。",
        "森：⟦銀行が来月で手を引くんです⟧。今のはオフレコで。⟨客はずいぶん増えました。⟩",
        "森：ここはオフレコでお願いします。⟦銀行が手を引きます⟧。ここからは書いて大丈夫です。⟨客は増えました。⟩",
        "森：ここからはオフレコで。\n記者：はい。\n森：⟦銀行が手を引きます⟧。\n記者：いつ。\n森：⟦六月です⟧。\n"
        "森：オフレコはここまでです。⟨客は増えました。⟩",
        "⟨十六時に閉会。⟩\n終了後、森課長からオフレコで。⟦予算が付かない⟧。",
    ],
)
def test_off_the_record(marked):
    assert_marked(marked, "off_record")


@pytest.mark.parametrize(
    "marked",
    [
        "LEE: ⟨We lost⟩ ⟦40⟧ staff. Sorry, no, that is wrong, it was ⟨14⟩.",
        "LEE: We need ⟨sixty-two⟩ and have, um, ⟦forty-one⟧. No, ⟨forty-four⟩, sorry, forty-four.",
        "LEE: We lost ⟦40⟧ staff in ⟨2019⟩. Sorry, ⟨14⟩, not 40.",
        "LEE: It cost ⟦£4 million⟧, I mean ⟨£5 million⟩.",
        "LEE: We sold ⟦300⟧ loaves at ⟨9⟩ shops, or rather ⟨200⟩ loaves.",
        "LEE: We open on ⟦Tuesday⟧, sorry, ⟨Wednesday⟩.",
        "LEE: It was signed by ⟦Mr Brook⟧, er, sorry, ⟨Mr Marsh⟩.",
        "LEE: ⟨We have 9 shops.⟩ ⟦The mayor lied to us all⟧. No, I take that back. ⟨He was wrong.⟩",
        "LEE: We lost ⟦40⟧ staff.\nQ: Why?\nLEE: Pay. I said 40 earlier, but I meant ⟨14⟩.",
        "It shuts ⟦11 October⟧ for ⟨11 days⟩.\n\nCorrection: it is ⟨18 October⟩, not 11 October.",
        "It has ⟦40 ⟧staff.\n\nCORRECTION: An earlier version said it has 40 staff. It has ⟨14⟩.",
        "森：一日だいたい⟦二百⟧、あ、ちがう、⟨百五十人⟩くらいです。",
        "森：最初は⟨40人⟩。今は⟦120⟧人、あ、すみません、⟨110人⟩です。",
        "森：費用は⟦3億⟧円です。失礼しました、⟨2億円⟩です。",
        "森：開店は⟦火曜日⟧、あ、違う、⟨水曜日⟩です。",
        "森：⟦市長はずっとうそをついていました⟧。今の発言は撤回します。⟨説明が足りなかった。⟩",
        "参加者は⟦120⟧人だった。\n\n【訂正】参加者が120人とあるのは⟨110人⟩の誤りでした。",
        "森：職員は⟦40⟧人です。\n記者：多いですね。\n森：先ほど40人と言いましたが、正しくは⟨14人⟩です。",
    ],
)
def test_taken_back(marked):
    assert_marked(marked, "corrected")


@pytest.mark.parametrize(
    "marked",
    [
        f"EMBARGOED UNTIL 00:01 BST, 14 MAY 2027\n\n⟦{STORY}⟧",
        f"⟦Ely Trust⟧\nPress release\nEmbargo: 14 May 2027\n\n{STORY}",
        f"⟦{STORY}⟧\n\nThis release is under embargo until further notice.",
        f"Not for publication before 3/4/2027\n\n⟦{STORY}⟧",
        "⟨It is on.⟩\n\nCinema\nUnder embargo until 1 June 2027.\n\n⟦It opens in July⟧."
        "\n\nBins\n⟨They go weekly.⟩",
        "LEE: ⟨Pay is up.⟩ This is embargoed until Friday: ⟦we buy Ely⟧.\nQ: ⟨And rent?⟩",
        f"【報道解禁：2027年5月14日午前10時】\n⟦{STORY_JA}⟧",
        f"報道関係各位\n解禁日時：令和9年5月10日 22時\n⟦{STORY_JA}⟧",
        f"※5月14日（金）15時解禁\n⟦{STORY_JA}⟧",
        f"⟦{STORY_JA}⟧\n本件は5月14日まで報道をお控えください。",
    ],
)
def test_embargoes(marked):
    assert_marked(marked, "embargoed")


@pytest.mark.parametrize(
    ("notice", "holds"),
    [
        ("Embargoed until 12:01 GMT on 10 May 2027", True),
        ("Embargoed until 12:01 BST on 10 May 2027", False),
        ("EMBARGOED UNTIL 9 a.m. ET, May 10, 2027", True),
        ("EMBARGOED UNTIL 6 a.m. ET, May 10, 2027", False),
        ("Embargoed until 1pm, Monday 10th May", True),
        ("Embargoed until midnight, 10 May 2027", True),
        ("Embargoed until Friday 7 May", False),
        ("Embargoed until 7 January", True),
        ("Embargo:\n2027-05-09", False),
        ("Embargoed until 31 February 2027", True),
        ("解禁：2027年5月10日午後8時", False),
        ("解禁：2027年5月10日午後10時", True),
        ("解禁：テレビは5月10日17時、新聞は5月11日朝刊", True),
    ],
)
def test_an_embargo_ends_at_its_time(notice, holds):
    assert bool(withheld(f"{notice}\n\n{STORY}")) == holds
    assert withheld(f"{notice}\n\n{STORY}", now=None)


@pytest.mark.parametrize(
    "text",
    [
        "He refused to speak off the record. The pool will shut.",
        "LEE: Nothing is off the record. This is not off the record, so print it.",
        "LEE: Can we go off the record?\nQ: No, sorry.\nLEE: Then the pool will shut in June.",
        "Off-the-record briefings are common. Off the Record, a podcast, says so.",
        "Her time was two seconds off the record, and she was glad.",
        "The difference between you and me, he said, is money. That is between us and the bank.",
        "The oil embargo lasted until 1974. Cuba remains under embargo until Congress acts.",
        "Embargo lifted on arms sales\n\nSales resume in June.",
        "Embargoed goods were seized at the port.",
        f"Embargo: none\n\n{STORY}",
        f"NOT FOR RELEASE, PUBLICATION OR DISTRIBUTION IN CANADA\n\n{STORY}",
        "We don't print that many copies now.",
        "Q: Was it 40?\nLEE: No, 14.",
        "LEE: We have 40 staff. Sorry, one moment. I mean, 30 years ago we had ten.",
        "It had 12 hits, No. 1 among them. He was sorry 14 people had left.",
        "LEE: Yes, sorry, Tom, we have 40 staff.",
        "The market correction, not 2008, is the model. I said 40 earlier and I stand by it.",
        "The firm will withdraw that product. I take that back to the shop.",
        "LEE: Is this off the record?\nQ: No, it is all on the record.\nLEE: The pool will shut.",
        "It was hot at 39C, just off the record. We talk, off the record, to many people.",
        "Revenue was 40 million. Actually, 30% came from Asia.",
        "We have 5 staff. Sorry, 2 questions from me.",
        "オフレコにしてほしいと言われたことはない。オフレコ、オンレコの区別がある。",
        "参加者は40人。すみません、3点質問があります。",
        "野菜はよく洗っておきます。ここはカットしてください。",
        "アユ漁が解禁された。6月1日解禁の川もある。",
        "アユ釣りのご案内\n解禁日：6月1日\n遊漁料は2000円です。",
        "新作映画の情報解禁！主演が決まった。",
        "オフレコ発言が問題になった。オフレコの懇談で首相は語った。これはオフレコではありません。",
        "ここだけの話題を集めた。ここだけの話ではない。",
        "市は値上げの計画を撤回します。料金は500円です。",
        "森：先ほど40人と言いましたが、そのうち10人は新人です。",
        "10人ではなく、20人が来た。去年とは違う3人が選ばれた。",
    ],
)
def test_talk_of_such_things_withholds_nothing(text):
    assert withheld(text) == []


def test_a_stretch_stays_within_its_source():
    corpus = Corpus([read_text(f"EMBARGOED\n\n{STORY}"), read_text("Pay is up.")], {})
    assert corpus.text.strip() == "Pay is up."
    assert "pool" not in "".join(passage.text for _, passage in corpus.passages())
