import pytest

from recipe_engine.checks.document.draft import Draft


@pytest.mark.parametrize(
    "marked",
    [
        "It rose 3.5% on Nov. 12.| Dr. J. Marr of the U.S. Navy left.| No.| See No. 10.",
        'She moved to the U.S.| The rest stayed.| "Why?" he asked.| "No!"| It ended.',
        "# A heading that is long enough to look like a line that was wrapped\n|Text follows.",
        "A line of a PDF that is long enough to have been broken at the\nCouncil's margin.",
        "Title\n|MARR: Yes.\n|Q: Why?\n\n|- one\n|- two",
        "市長は「上げない。守る。」と述べた。|「本当だ。」|次の文!|最後",
    ],
)
def test_where_sentences_end(marked):
    draft = Draft(marked.replace("|", ""))
    expected = [Draft(each).text.strip() for each in marked.split("|")]
    assert [draft.text[start:end] for start, end in draft.sentences] == expected
