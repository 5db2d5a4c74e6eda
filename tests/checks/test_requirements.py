import json
import random
import re
import warnings

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from recipe_engine.checks import bounded
from recipe_engine.checks.counting import characters, words
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.python_patterns import compiled
from tests.checks.judging import findings, verdicts

CATASTROPHIC = "^(a|aa|a{3})+(?<!b)\\1$"
BAIT = "a" * 200 + "!"


@pytest.fixture
def little_time(monkeypatch):
    monkeypatch.setattr(bounded, "SECONDS", 0.05)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("", 0),
        ("# Fares **rise**\n\n- by [4.5%](https://example.com/a b)\n1. today", 5),
        ("It's a well-known U.S. plan — and/or £1,200.", 7),
        ("wait—what--now", 3),
        ("| a | b |\n|---|---|\n| c | d |", 4),
        ("Smith & Sons 🎉", 3),
        ("市は、AIバスを6月に始める。", 12),
        ('{"headline": "Fares rise", "tags": ["bus"]}', 3),
    ],
)
def test_words(text, count):
    assert words(Draft(text)).total == count


@pytest.mark.parametrize(
    ("text", "whole", "halved"),
    [
        ("", 0, 0),
        ("# 見出し\r\n\r\n　**本文**です。  \r\n", 8, 8),
        ("a b", 3, 1.5),
        ("ＡＩとAI", 5, 4),
        ("👨‍👩‍👧🇯🇵❤️1️⃣", 4, 4),
        ("か\u3099e\u0301é葛\U000e0100", 4, 3),
        ("ｶﾞｽ", 2, 1.5),
        ("\ufeffあ\u200bい", 2, 2),
        ("| **あ** | い |\n|---|---|\n| う | え |", 4, 4),
        ("あ | い", 5, 3.5),
    ],
)
def test_characters(text, whole, halved):
    assert characters(Draft(text), False).total == whole
    assert characters(Draft(text), True).total == halved


@pytest.mark.parametrize(
    ("check", "text", "expected", "said"),
    [
        ({"max_words": 3}, "One two three.", ("", "within_limit"), "has 3 words"),
        ({"max_words": 2}, "🎉 One two three four.\n", ("three four.", "too_long"), "2 over"),
        ({"max_words": 0}, "One", ("One", "too_long"), "has 1 word,"),
        ({"min_words": 3}, "One two", ("", "too_short"), "1 short"),
        ({"min_words": 2}, "One two", ("", "within_limit"), "has 2 words"),
        ({"max_chars": 2}, "# あいうえ", ("うえ", "too_long"), "has 4 characters"),
        (
            {"max_chars": {"limit": 2, "half_width_as_half": True}},
            "あabc",
            ("c", "too_long"),
            "2.5 characters, 0.5 over",
        ),
        ({"min_chars": 3}, "**あい**", ("", "too_short"), "has 2 characters"),
        ({"headings": 1}, "# A\n\nB", ("", "within_limit"), "has 1 heading."),
        ({"headings": {"max": 0}}, "# A", ("", "too_many"), "at most 0"),
        ({"list_items": {"min": 2, "max": 4}}, "- a", ("", "too_few"), "2 to 4"),
        ({"paragraphs": 0}, "A", ("", "too_many"), "should have 0"),
    ],
)
def test_limits(check, text, expected, said):
    [finding] = findings(check, text)
    assert (finding.text, finding.verdict) == expected
    assert said in finding.message


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("art", "Start the ART, artist.", ["ART"]),
        ("4.20", "14.20, 4.205, 1,4.20 and £4.20.", ["4.20"]),
        ("14 May", "114 May, 14 Mayors, 14\r\n**May** 2031", ["14\r\n**May"]),
        ("May 14", "May 14th, May 140", ["May 14"]),
        ("6月1日", "16月1日と６月１日と6 月 1 日", ["６月１日", "6 月 1 日"]),
        ("300円", "1,300円と1300円と、300円", ["300円"]),
        ("we're", "We’re here", ["We’re"]),
        ("won", "It won't. It won.", ["won"]),
        ("caf", "café", []),
        ("AI", "生成ＡＩの said", ["ＡＩ"]),
        ("ガス", "ｶﾞｽ代", ["ｶﾞｽ"]),
        ("当社", "当\n社は", ["当\n社"]),
        ("当社", "- 担当\n- 社長\n\n担当\n\n社長、担当　社長\n# 担当\n社長", []),
        ("C++", "C++11", ["C++"]),
        ("!", "Yes! はい！", ["!", "！"]),
        ("**", "**Bold**", ["**", "**"]),
        ("　", "　あ い", ["　"]),
        ("bus", "İİ 🎉 bus", ["bus"]),
    ],
)
def test_phrases(phrase, text, found):
    assert verdicts({"avoids": [phrase]}, text) == (
        [(each, "used") for each in found] or [("", "avoided")]
    )
    assert verdicts({"mentions_any": ["absent", phrase]}, text) == [
        (found[0], "mentioned") if found else ("", "not_mentioned")
    ]


@pytest.mark.parametrize(
    ("phrase", "within_a_word", "whole"),
    [
        ("時", "開始時刻と時間と同時に緊急時も", "困った時は"),
        ("ワード", "パスワードとキーワード", "検索ワードを"),
        ("衝撃", "爆発の衝撃波で", "衝撃的な映像"),
        ("当社", "担当社員が", "当社製品は"),
        ("京都", "東京都の", "京都府の"),
        ("最高", "最高裁が", "過去最高の"),
        ("可能", "不可能だ", "利用可能だ"),
        ("サーバ", "サーバントが", "ウェブサーバを"),
        ("出来", "出来事が", "体験出来ます"),
        ("森", "青森の森林", "森を出る"),
        ("本記事", "日本記事を", "本記事では"),
        ("コロナ", "", "新型コロナウイルスの"),
        ("生まれ変わ", "", "町が生まれ変わった"),
        ("挑戦は続", "", "挑戦は続く。"),
        ("えーと", "", "それはえーとですね"),
        ("値上げ", "", "再値上げした"),
        ("ヴ", "", "ヴァイオリン"),
    ],
)
def test_japanese_phrases_are_whole_words(phrase, within_a_word, whole):
    assert verdicts({"avoids": [phrase]}, within_a_word) == [("", "avoided")]
    assert verdicts({"mentions_any": [phrase]}, within_a_word) == [("", "not_mentioned")]
    assert verdicts({"avoids": [phrase]}, f"{within_a_word}。{whole}") == [(phrase, "used")]


def test_mentions_all_has_a_finding_for_each_phrase():
    found = findings({"mentions_all": ["bus", "運賃", "tram", "bus"]}, "Bus, bus: 運賃")
    assert [(each.text, each.status) for each in found] == [
        ("Bus", "passed"),
        ("運賃", "passed"),
        ("", "failed"),
    ]
    assert "'tram'" in found[-1].message


@pytest.mark.parametrize(
    ("check", "text", "long"),
    [
        ({"max_sentence_words": 3}, "", []),
        ({"max_sentence_words": 3}, "# One two three\nDr. Marr left. It rose 3.5%.", []),
        ({"max_sentence_words": 2}, "A b **c** d. E f.\n\n- G h\ni.", ["A b **c** d.", "G h\ni."]),
        ({"max_sentence_words": 1}, "a b | c\n-|-\nd | e\n\n```py\nx = y + z\n```", []),
        ({"max_sentence_chars": 5}, "雨が降る。「晴れる。」と話す。", ["「晴れる。」と話す。"]),
        ({"max_sentence_chars": {"limit": 3, "half_width_as_half": True}}, "AIだ。", []),
    ],
)
def test_each_long_sentence_has_a_finding(check, text, long):
    assert verdicts(check, text) == (
        [(each, "too_long") for each in long] or [("", "within_limit")]
    )


def test_one_place_is_reported_once():
    check = {"avoids": ["proud", "proud to say", "ＰＲＯＵＤ"]}
    assert verdicts(check, "Proud to say so") == [("Proud to say", "used")]


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        (r"(?m)^# \w+", "🎉\n# Title", ("# Title", "matched")),
        ("^Title", "# Title", ("# Title", "not_matched")),
        (r"\A# T", "```markdown\n# Title\n```", ("# T", "matched")),
        ("a{e}", "b a{e}", ("a{e}", "matched")),
        (r"(?s)\A.{2000,}", "a" * 1999, ("a" * 1999, "not_matched")),
        ("(?x) (a{300}) # twice\n {300}", "a", ("", "too_costly")),
        ("((a{1000}){1000}){1000}", "a", ("", "too_costly")),
        ("(" * 40 + "a" + "+)" * 40, "a", ("", "too_costly")),
        ("a{4000000000}", "a", ("", "too_costly")),
    ],
)
def test_pattern(pattern, text, expected):
    assert verdicts({"pattern": pattern}, text) == [expected]


@pytest.mark.parametrize(
    ("pattern", "text", "places"),
    [
        (r"\A[^!！]+\Z", "🎉 Yes! はい！！", ["!", "！！"]),
        (r"\A\s*# \S", "\nFares rise\n\nText.", ["Fares rise"]),
        (r"\A\s*# [^\n]{2,5}[ \t]*\n", "# 運賃を値上げへ\n本文", ["げへ"]),
        (r"\A# .+\n\s*(?!\*\*|#)\S", "# A\n\n**B** c", ["**B** c"]),
        (
            r"(?s)\A(?=.*。)(?!.*(?:です|ます)。)",
            "雨です。\n晴れだ。\n降ります。",
            ["です。", "ます。"],
        ),
        (r"\A(?!.*x)", "a x\nx", ["x"]),
        (
            r"(?m)\A(?![\s\S]*^(?!.{0,5}$))",
            "short\ntoo long\nok\nlong too",
            ["too long", "long too"],
        ),
        (r"(?m)\A(?![\s\S]*^\d\. (?!.*bus))", "1. A bus\n2. A tram", ["2. A tram"]),
        (r"(?i)\A(?!\W*press release)\s*\S", "PRESS RELEASE: x", ["PRESS RELEASE"]),
        (r"\A(a)(?!.*(b)\2)", "a bba", ["bb"]),
        (r"(?m)^## P\n(?:- .{1,3}\n)+\Z", "x\n## P\n- a\n- long\n", ["- long"]),
        (r"\A\s*.*Fellside", "A school shuts.\n\nFellside", ["A school shuts."]),
        ("Fellside", "Five schools", [""]),
        ("^a|^b", "c", [""]),
        (r"(?s)\A(?=.*1958).*2028", "In 2028", [""]),
        (r"(?s)\A.*2028", "One\n\nTwo", [""]),
        (r"\A\S", "", [""]),
    ],
)
def test_a_failed_pattern_has_its_places_and_the_requirements_words(pattern, text, places):
    found = findings({"pattern": pattern}, text)
    assert [each.text for each in found] == places
    assert {(each.verdict, each.message) for each in found} == {("not_matched", "Not met: Pass.")}


def test_a_pattern_out_of_time_is_skipped(little_time):
    [finding] = findings({"pattern": CATASTROPHIC}, BAIT)
    assert (finding.status, finding.verdict) == ("skipped", "too_costly")


def test_a_pattern_means_what_it_does_to_re():
    pieces = r"""a B é あ . \w \W \d \s \S \b ^ $ \A \Z [^a] [^\Wa] [\d\s-] [[:alpha:]] [a-c] [a&&b]
        {e<=1} {,2} {2} { * + ? *? ++ | (a) (a|B) (?:a|) \1 (?(1)a|B) (?=a) (?<!a) (?>a+) (?!)
        (?i:b) (?-i:a) (?a:\w) (?s:.) (?#[) \n # []a] [^]] (?x: (?-x: ) 1 {} \x61""".split()  # noqa: SIM905
    chance = random.Random(1)
    for _ in range(1500):
        flags = chance.choice(["", "", "(?i)", "(?m)", "(?x)", "(?s)", "(?a)"])
        pattern = flags + "".join(chance.choices([*pieces, " "], k=chance.randint(1, 4)))
        with warnings.catch_warnings(action="ignore"):
            try:
                theirs, ours = re.compile(pattern), compiled(pattern)
            except re.error:
                continue
        for _ in range(8):
            text = "".join(chance.choices("aaAbBéÉあ1１ \n:]{&", k=chance.randint(1, 6)))
            expected, found = theirs.search(text), ours.search(text)
            assert (found and found.span()) == (expected and expected.span()), (pattern, text)


KEYED = {"patternProperties": {"^a": {"type": "integer"}, "^ab?": {"minimum": 1}}}


@pytest.mark.parametrize(
    ("schema", "text", "verdict", "said"),
    [
        ({"required": ["a"]}, '```json\n{"a": 1}\n```', "valid", "follows"),
        ({"required": ["a"]}, "{}", "invalid", "'a' is a required"),
        ({}, "Here: {}", "not_json", "line 1"),
        ({}, "[NaN]", "not_json", "NaN"),
        ({"items": {"pattern": "^a"}}, '["a", 1, "b"]', "invalid", "$[2]"),
        ({"uniqueItems": True}, '[1, true, {"a": [1]}, {"a": [true]}]', "valid", ""),
        ({"uniqueItems": True}, '[{"a": 1, "b": 2}, {"b": 2, "a": 1.0}]', "invalid", "unique"),
        (KEYED, '{"a": "x"}', "invalid", "integer"),
        (KEYED, '{"a": 0}', "invalid", "minimum"),
        (KEYED | {"additionalProperties": False}, '{"a": 1, "b": 1}', "invalid", "'^a'"),
        (KEYED | {"unevaluatedProperties": False}, '{"a": 1}', "valid", ""),
        (KEYED | {"items": {"$ref": "#/patternProperties/^a"}}, '["x"]', "invalid", "integer"),
        ({"properties": {"$schema": {"const": {"$schema": 1}}}}, '{"$schema": {}}', "invalid", ""),
        ({"$ref": "missing.json"}, "{}", "bad_schema", "missing.json"),
        ({"$ref": "#/title", "title": "x"}, "{}", "bad_schema", "no schema"),
        ({"$ref": "#"}, "{}", "too_costly", "too deep"),
    ],
)
def test_json_schema(schema, text, verdict, said):
    [finding] = findings({"json_schema": schema}, text)
    assert finding.verdict == verdict
    assert said in finding.message


DOUBLING = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(40)}
DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


@pytest.mark.parametrize(
    ("schema", "value"),
    [
        ({"pattern": CATASTROPHIC}, BAIT),
        ({"unevaluatedProperties": False, "patternProperties": {CATASTROPHIC: {}}}, {BAIT: 1}),
        (DIALECT | {"pattern": CATASTROPHIC, "items": {"$ref": "#"}}, [BAIT]),
        ({"$ref": "#/$defs/d0", "$defs": DOUBLING | {"d40": {}}}, 1),
    ],
)
def test_a_schema_out_of_time_is_skipped(little_time, schema, value):
    [finding] = findings({"json_schema": schema}, json.dumps(value))
    assert (finding.status, finding.verdict) == ("skipped", "too_costly")


@seed(1)
@settings(max_examples=150, deadline=None, database=None)
@given(st.text('ab1 あ。・■①　\n\r\t#*-|>`[]()"{}\\🎉\u200d\u0301\ufeffﾞİ㍿', max_size=30))
def test_no_text_raises_and_a_failed_maximum_has_a_place(text):
    for name in ("max_words", "max_chars"):
        [finding] = findings({name: 1}, text)
        assert (finding.status == "failed") == bool(finding.text)
    for check in ({"paragraphs": 1}, {"avoids": ["a", "あ"]}, {"json_schema": {"type": "array"}}):
        assert findings(check, text)
