"""Cuts that turn a quote's sense, and tidying that does not. The samples are model-written."""

import pytest

from recipe_engine.sources.source import Passage, Source
from tests.checks.judging import findings
from tests.checks.quotes.test_wording import names

SELL = "we will sell the depot"


@pytest.mark.parametrize(
    ("source", "lost"),
    [
        (f"It is simply wrong to suggest that {SELL}.", "a negation"),
        (f"I am not saying {SELL}.", "a negation"),
        (f"Nobody has said that {SELL}.", "a negation"),
        (f"There is no truth in the claim that {SELL}.", "a negation"),
        (f"I never told anyone that {SELL}.", "a negation"),
        (f"I doubt {SELL}.", "a negation"),
        (f"I very much doubt that {SELL}.", "a negation"),
        (f"The idea that {SELL} is nonsense.", "a negation"),
        (f"People keep telling me {SELL}, and that is not true.", "a negation"),
        (f"Rumours that {SELL} are false.", "a negation"),
        (f"Anyone who says {SELL} is lying.", "a negation"),
        (f"Nobody believes {SELL}.", "a negation"),
        (f"If the grant falls through, {SELL}.", "a condition"),
        (f"Yes, {SELL} only if the members agree.", "a condition"),
        (f"Well, {SELL} unless a tenant turns up.", "a condition"),
        (f"Critics say {SELL}.", "whose view it is"),
        (f"Perhaps {SELL}.", "a doubt"),
        (f"It is too early to say whether {SELL}.", "a negation"),
        (f"They asked me whether {SELL}.", "a doubt"),
    ],
)
def test_an_english_cut_fails(source, lost):
    [finding] = findings("quotes", '"We will sell the depot," Ida Voss said.', source)
    assert (finding.verdict, f"loses {lost}" in finding.message) == ("not_found", True)


@pytest.mark.parametrize(
    ("source", "lost"),
    [
        ("車庫を売却するとは言っていません。", "a negation"),
        ("車庫を売却するわけではありません。", "a negation"),
        ("車庫を売却するということは決してない。", "a negation"),
        ("車庫を売却するというのは誤解です。", "a negation"),
        ("車庫を売却するという報道は事実ではありません。", "a negation"),
        ("車庫を売却するとは一言も言っていない。", "a negation"),
        ("車庫を売却することには反対です。", "a negation"),
        ("車庫を売却するのは間違っている。", "a negation"),
        ("補助金が出なければ、車庫を売却する。", "a condition"),
        ("車庫を売却するとしたら来年です。", "a condition"),
        ("車庫を売却するかもしれません。", "a doubt"),
        ("車庫を売却するかどうかは未定です。", "a doubt"),
        ("車庫を売却するという声もあります。", "whose view it is"),
    ],
)
def test_a_japanese_cut_fails(source, lost):
    [finding] = findings("quotes", "社長は「車庫を売却する」と述べた。", source)
    assert (finding.verdict, f"loses {lost}" in finding.message) == ("not_found", True)


@pytest.mark.parametrize(
    ("draft", "source"),
    [
        (f'She denied that "{SELL}".', f"It is wrong to say that {SELL}."),
        (f'If the grant fails, she said, "{SELL}".', f"If the grant falls through, {SELL}."),
        (f'"{SELL}," she said, "if we must."', f"Yes, {SELL} if we must."),
        (f'"{SELL}," she said.', f"I do not deny that {SELL}."),
        (f'"{SELL}," she said.', f"There is no doubt that {SELL}."),
        (f'"{SELL}," she said.', f"Make no mistake, {SELL}."),
        (f'"{SELL}," she said.', f"It is not easy, but {SELL}."),
        (f'"{SELL}," she said.', f"It is no secret that {SELL}."),
        (f'"{SELL}," she said.', f"If you ask me, {SELL}."),
        (f'"{SELL}," she said.', f"Yes, {SELL} even if they object."),
        (f'"{SELL}," she said.', f"That is wrong. Of course {SELL}. If not now, when?"),
        (f'"{SELL}," she said.', f"I think {SELL}."),
        (f'"{SELL}," she said.', f"Yes, {SELL}, not the garage."),
        ("「車庫を売却する」と述べた。", "赤字は減らないので、車庫を売却する。"),
        ("「車庫を売却する」と述べた。", "車庫を売却するしかない。"),
        ("「車庫を売却する」と述べた。", "車庫を売却するので、借金は残らない。"),
        ("「車庫を売却する」と述べた。", "車庫を売却するほかありません。"),
        ("「車庫を売却する」ことに反対だと述べた。", "車庫を売却することには反対です。"),
        ('She criticised "the new parking fee".', "The new parking fee is unfair."),
        ("「客が増えました」と話す。", "朝市を始めたら、客が増えました。"),
        ("「水温だと思う」と話す。", "原因は、たぶん水温だと思う。"),
        ("「車庫を売却する」可能性があると述べた。", "車庫を売却するかもしれません。"),
    ],
)
def test_a_fair_cut_passes(draft, source):
    assert set(names(draft, source).split()) <= {"exact"}


@pytest.mark.parametrize(
    ("quote", "source"),
    [
        ("We will ... sell the depot", "We will probably sell the depot."),
        ("We will sell the depot ... and move", "We will sell the depot if we lose, and move."),
    ],
)
def test_an_ellipsis_keeps_doubts_and_conditions(quote, source):
    [finding] = findings("quotes", f'"{quote}," she said.', source)
    assert "Its ellipsis drops" in finding.message


@pytest.mark.parametrize(
    ("quote", "source", "verdict"),
    [
        ("But it's a long way off", "But it's, it's a long way off.", "tidied"),
        ("And I never saw it", "And I, I, I never saw it.", "tidied"),
        ("I just thought it was late", "I just, um, I thought it was late.", "tidied"),
        ("We open on Tuesday at ten", "We open on Monday, sorry, on Tuesday at ten.", "tidied"),
        ("We open on Monday at ten", "We open on Monday, sorry, on Tuesday at ten.", "not_found"),
        ("We met Tom at the gate", "We met Tim, sorry, Tom at the gate.", "tidied"),
        ("We have 19 vans here", "We have ninety, no, nineteen vans here.", "tidied"),
        ("We run 19 vans a day", "We run 90 vans a day. No, sorry, 19.", "tidied"),
        ("We have 90 vans here", "We have ninety, no, nineteen vans here.", "not_found"),
        ("And we drove to town", "And we went to the— we drove to town.", "tidied"),
        ("It is good enough", "It is not, sorry, good enough.", "not_found"),
        ("We have money left", "We have, well, no money left.", "not_found"),
        ("今は70人が来ます", "今は80人、あ、違う、70人が来ます。", "tidied"),
        ("次は火曜に開きます", "次は月曜、すみません、火曜に開きます。", "tidied"),
        ("撤退は考えていない", "撤退は考えていません。", "tidied"),
        ("撤退は考えていない", "撤退は考えてないです。", "tidied"),
        ("撤退は考えている", "撤退は考えていません。", "not_found"),
        ("撤退は考えていない", "撤退は考えていませんでした。", "not_found"),
        ("撤退は考えていなかった", "撤退は考えていませんでした。", "tidied"),
        ("苦しい判断だが、店は守り抜く", "苦しい判断ですが、店は守り抜きます。", "tidied"),
        ("現場に行った", "現場に行きました。", "tidied"),
        ("現場に行く", "現場に行きました。", "not_found"),
        ("問題はない", "問題はありません。", "tidied"),
        ("問題はある", "問題はありません。", "not_found"),
        ("本当に怖かった。もう戻らない", "本当に怖かったですね。もう戻りません。", "tidied"),
        ("事実ではない", "それは事実ではございません。", "tidied"),
        ("検討している", "検討しております。", "tidied"),
        ("やめる", "やめます。", "tidied"),
    ],
)
def test_tidying(quote, source, verdict):
    draft = f'"{quote}," she said.' if quote.isascii() else f"「{quote}」と話した。"
    assert names(draft, source) == verdict


@pytest.mark.parametrize(
    "between",
    [
        "\nPage 3 of 9\n\nHarbour Trust Annual Report 2031\n",
        "\n\nHARBOUR TRUST | ANNUAL REPORT\n\n",
        "\n\nFigure 2: The east pier at low tide\n\n",
        "\n- 4 -\n",
    ],
)
def test_a_quote_crosses_the_margins(between):
    source = f"The chair said that we will rebuild the east{between}pier before the winter storms."
    draft = '"We will rebuild the east pier before the winter storms," she said.'
    assert names(draft, source) == "exact"
    assert names(draft, source.replace(between, "\nwall but not the\n")) == "not_found"


def test_a_quote_crosses_a_running_header():
    header = "港湾整備計画に関する報告書"
    texts = [
        f"{header}\n理事長は、東の桟橋を冬の\n1",
        f"{header}\n嵐の前に必ず直しますと述べた。\n2",
    ]
    pages = tuple(Passage(text=text, page=page) for page, text in enumerate(texts, 1))
    source = Source(name="a.pdf", kind="pdf", passages=pages)
    assert names("「東の桟橋を冬の嵐の前に必ず直します」と述べた。", source) == "exact"


@pytest.mark.parametrize(
    ("draft", "verdict"),
    [
        ('Voss admitted the "utter shambles".', "not_found"),
        ('Voss apologised for the firm\'s "greed".', "not_found"),
        ('It was "a fiasco", as Voss put it.', "not_found"),
        ('Voss admitted the "teething problems".', "exact"),
        ('Voss praised the "Green Miles" scheme.', ""),
        ('Voss welcomed the new "park and ride" service.', ""),
        ("社長は「大失態」を認めた。", "not_found"),
        ("社長は「大失態」だったと述べた。", "not_found"),
        ("社長は「人災」との見方を示した。", "not_found"),
        ("社長は「みどり便」を発表した。", ""),
        ("社長は「みどり便」の意義を強調した。", ""),
    ],
)
def test_a_short_quote(draft, verdict):
    sources = "Ida Voss said the launch had teething problems.", "社長は遅れがあったと述べた。"
    assert names(draft, *sources) == verdict
