import re

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checks.judging import findings
from tests.checks.quotes.test_speakers import ENGLISH, JAPANESE, RELEASE, RELEASE_JA
from tests.checks.quotes.test_wording import EN, JA

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=200)
TEXTS = [EN, JA, RELEASE, RELEASE_JA, *ENGLISH, *JAPANESE]
SENTENCE_END = re.compile(r"(?<=[a-z][.?])(?=\s)|(?<=[.?][\"”])(?=\s)|(?<=。)|(?<=\n\n)")
SENTENCES = [each for text in TEXTS for each in SENTENCE_END.split(text) if each.strip()]
PIECES = [
    *"\"'“”‘’「」『』〝〟[]()（）…,.。、:：>*-😀ｶﾞ５ \n\f",
    *(
        "\n\n",
        " said ",
        " not ",
        "Ann Lee",
        "Mr Khan",
        "山田氏は",
        "と述べた",
        "ない",
        "um, ",
        "1.5",
    ),
    *("We will build", "the bridge", "橋は必ず", "twenty", "£", "%", "İ", "½", "_"),
]
scraps = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@SEEDED
@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=8), st.data())
def test_what_is_copied_from_a_source_never_fails(sentences, data):
    first = data.draw(st.integers(0, len(sentences) - 1))
    last = data.draw(st.integers(first + 1, len(sentences)))
    found = findings("quotes", " ".join(sentences[first:last]), " ".join(sentences))
    assert [each for each in found if each.status == "failed"] == []


@SEEDED
@given(scraps | st.text(), scraps)
def test_any_text_is_judged_and_spans_slice_to_it(draft, source):
    draft = f'😀 "We will 😀 build," said Lee.\n\n{draft}'
    found = findings("quotes", draft, source + RELEASE + source)
    assert found[0].text == "We will 😀 build,"
    units = draft.encode("utf-16-le")
    for each in found:
        span = each.span
        assert draft[span.start : span.end] == each.text
        assert units[2 * span.start_utf16 : 2 * span.end_utf16].decode("utf-16-le") == each.text
