from itertools import pairwise

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from recipe_engine.checks.document.draft import Draft


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Title\n===\n\nOne\nwrapped.\n\n## Next\n> Quoted.", "hphp"),
        ("- a\n\n  more\n\n- b\n  - **c**\n\n1. d\nlazy", "llll"),
        ("```\n# no\n- no\n```\n\n---\n\n| a |\n|---|\n| b |\n\n![x](y.png)", "ctt"),
        ("```markdown\n# A\n\nB\n```", "hp"),
        ("**Heading**\nText.\n\n**One** and **two**", "hpp"),
        ("\ufeff# A\r\n\r\nB\r\n", "hp"),
        ("■見出し\n本文。\n「発言」\n続く\n文。\n◆次\n【まとめ】", "hppphh"),
        ("【ロンドン共同】政府は発表した。", "p"),
        ("　一つ目\n　二つ目\n\n　　◇\n\n　三つ目", "ppp"),
        ("要点：\n・あ\n・い\n　　続き\n①う\n１．え\n（２）お\n3.か\n以上です。", "pllllllp"),
        ("１．５倍になった。\n・・・と話す。\n3.5% rose", "ppp"),
        ("- あ\n■次\n本文。", "lhp"),
    ],
)
def test_structure(text, expected):
    assert "".join(block.kind[0] for block in Draft(text).blocks) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# **ＡＩ** 🎉\r\n\r\nOne\r\ntwo.\r\n", ["AI 🎉", "One\ntwo."]),
        ("- a\n  on\n  - b\n\n> c", ["a\n  on", "b", "c"]),
        ("| a | b |\n|---|---|\n| 1 | 2 |\n\n```sh\nls\n```", ["a | b", "1 | 2", "ls"]),
        ("```\n■見出し\n　本文。\n```\n", ["■見出し", "本文。"]),
        ('```json\n{"title": "A", "body": "B\\n\\n- C"}\n```', ["A", "B", "C"]),
    ],
)
def test_a_block_has_its_place_in_the_text(text, expected):
    draft = Draft(text)
    assert [draft.text[block.start : block.end] for block in draft.blocks] == expected


def test_the_first_row_of_a_table_is_its_header():
    assert [row.is_header for row in Draft("a|b\n-|-\n1|2\n3|4").blocks] == [True, False, False]


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*'a1. あ。・■　\n\n\r#*-|>"[]\ufeff', "- ", "```\n"]), max_size=25)
)
def test_blocks_are_in_order_and_apart(pieces):
    draft = Draft("".join(pieces))
    edges = [0, *(edge for block in draft.blocks for edge in block[1:3]), len(draft.text)]
    assert all(first <= second for first, second in pairwise(edges))
