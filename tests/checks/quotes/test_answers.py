"""Answers in an interview, and cleaned transcripts. The samples are model-written."""

import pytest

from recipe_engine.sources.reading import read_bytes
from tests.checks.judging import findings
from tests.checks.quotes.test_wording import names

TALK = """Reporter: How was the season?
Ida Voss: Well, um, it was, it was really hard. We lost twelve boats, which nobody expected, and \
the pier is not safe. It might be the dredging. I think the council knew.
Reporter: Will you leave the harbour?
Ida Voss: No.
Reporter: So the town has given up on you.
Olaf Brandt: The insurers have paid half of the claims.
Ida Voss: If the grant comes, we will rebuild the pier."""
TALK_JA = """記者：今年の漁はどうでしたか。
浜田：えー、本当に厳しかったですね。船は十二隻、あのー、流されました。桟橋はまだ直ってないんです。
記者：原因は。
浜田：たぶん工事のせいだと思うんですけど、まだ分からんのです。来年は戻るかもしれません。
岸本：保険は半分しか出ていません。"""


def interview(answer, question="How was the season?"):
    return f"# A hard year\n\nIda Voss runs the harbour.\n\n**{question}**\n\n{answer}\n"


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("It was really hard.", "exact"),
        ("It was hard.", "tidied"),
        ("We lost 12 boats, and the pier is not safe.", "tidied"),
        ("We lost 12 boats, and the [east] pier is not safe.", "tidied"),
        ("We lost 12 boats, and the pier is safe.", "not_found"),
        ("We lost 20 boats, which nobody expected.", "not_found"),
        ("It is the dredging.", "not_found"),
        ("We will rebuild the pier.", "not_found"),
        ("It was hard. The council knew.", "tidied reworded"),
        ("It was hard. Twelve of our boats were lost.", "tidied reworded"),
        ("It was hard. The mayor stole our savings.", "tidied not_found"),
        ("It was hard. The insurers have paid half of the claims.", "tidied wrong_speaker"),
        ("It was hard. The town has given up on you.", "tidied wrong_speaker"),
        ("It was hard.\n\n[She turns towards the window.]", "tidied"),
        ("It was hard.\n\n*This interview has been edited for length.*", "tidied"),
        ("It was hard.\n\nVoss grew up inland and studied law.", "tidied reworded"),
        ("I blame the mayor for stealing my savings.", "not_found"),
    ],
)
def test_english_answers(answer, verdict):
    assert names(interview(answer), TALK) == verdict


def test_a_bare_answer_counts_only_under_its_question():
    def judged(answer, question):
        return names(interview(answer, question) + "\nThis interview has been edited.", TALK)

    assert judged("No.", "Will you leave the harbour?") == "exact"
    assert judged("Yes.", "Will you leave the harbour?") == "not_found"
    assert judged("No.", "Do you like fish?") == "reworded"


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("厳しかったですね。船は12隻流されました。", "exact tidied"),
        ("桟橋はまだ直っていない。", "tidied"),
        ("桟橋はもう直ってるんです。", "not_found"),
        ("船は20隻、流されました。", "not_found"),
        ("厳しかったですね。まだ分からないのです。", "exact reworded"),
        ("来年は戻ります。", "not_found"),
        ("厳しかったですね。市長が予算を盗んだんです。", "exact not_found"),
        ("厳しかったですね。保険は半分しか出ていません。", "exact wrong_speaker"),
    ],
)
def test_japanese_answers(answer, verdict):
    draft = f"# 厳しい年\n\n漁師の浜田さんに聞いた。\n\n――今年の漁は。\n\n{answer}\n"
    assert names(draft, TALK_JA) == verdict


@pytest.mark.parametrize("label", ["**@:** ", "@: ", "**@**: "])
def test_a_cleaned_transcript(label):
    turns = [
        ("Reporter", "How was the season?"),
        ("Ida Voss", "It was really hard. The pier is safe."),
        ("Ida Voss", "The insurers have paid half of the claims."),
    ]
    draft = "\n\n".join(label.replace("@", name) + words for name, words in turns)
    failed = [(f.text, f.verdict) for f in findings("quotes", draft, TALK) if f.status != "passed"]
    assert failed == [("The pier is safe.", "not_found"), (turns[2][1], "wrong_speaker")]


def test_captions_are_joined_across_a_murmur():
    cues = ["<v Ida Voss>We lost, uh, the boats", "<v Tom Orr>Mm-hmm.", "<v Ida Voss>in one night."]
    vtt = "WEBVTT\n\n" + "\n\n".join(f"00:0{n}.0 --> 00:0{n}.9\n{c}" for n, c in enumerate(cues))
    source = read_bytes(vtt.encode(), "a.vtt")
    assert names("**Ida Voss:** We lost the boats in one night.", source) == "tidied"


@pytest.mark.parametrize(
    "draft",
    [
        "**What happened?**\n\nStorms sank a dozen vessels.\n\n**What next?**\n\nTalks begin.",
        "## Why does it matter?\n\nFishing employs most local families.",
        "Option 1: Storm wrecks fleet\nOption 2: I lost everything, says skipper",
        "Voss: Storms wrecked fleet\n\nBrandt: Payouts lag behind promises",
        "A storm came. I think the council knew.\n\nA grant may follow. We lost twelve boats.",
        "――何が起きたのか。\n\n台風で漁港が被害を受けた。",
    ],
)
def test_the_reporters_own_words_are_no_answers(draft):
    assert names(draft, TALK, TALK_JA) == ""
