import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from recipe_engine.checks import bounded
from recipe_engine.checks.style.rules import HouseStyle
from recipe_engine.library import style_files
from recipe_engine.library.loader import Loader
from tests.checks.judging import findings

TABLE = """avoid,use,note
prior to,before,Shorter.
サーバ,サーバー,
ユーザー,ユーザ,
子供,子ども,
子供達,子どもたち,
Internet,internet,
ＡＩ,AI,
US,U.S.,
"，",、,
very,,
/(\\d+)ヶ月/,$1カ月,
"""


@pytest.fixture
def load(tmp_path):
    def load(content, name="style.csv", **others):
        home = tmp_path / "recipes"
        files = {name: content} | {f"{key}.yml": text for key, text in others.items()}
        for file, text in (files | {"r.yaml": f"instructions: Write.\nstyle: {name}"}).items():
            (home / file).parent.mkdir(parents=True, exist_ok=True)
            (home / file).write_bytes(text if isinstance(text, bytes) else text.encode())
        return Loader([]).from_file(home / "r.yaml")

    return load


def fixes(recipe, draft):
    found = findings("style", draft, style=recipe.house_style)
    return [(each.text, each.suggestion) for each in found if each.status == "failed"]


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        ("🎉 Prior to noon, prior\nto one", [("Prior to", "Before"), ("prior\nto", "before")]),
        ("サーバーと**サーバ**とｻｰﾊﾞ", [("サーバ", "サーバー"), ("ｻｰﾊﾞ", "サーバー")]),
        ("ユーザとユーザー", [("ユーザー", "ユーザ")]),
        ("子供達", [("子供達", "子どもたち")]),
        ("The internet, the Internet", [("Internet", "internet")]),
        ("AIとＡＩ，ai", [("ＡＩ", "AI"), ("，", "、")]),
        ("Tell us of the US.", [("US", "U.S.")]),
        ("Every very", [("very", None)]),
        ("12ヶ月", [("12ヶ月", "12カ月")]),
        ("https://a.example/very very@a.example [a](/very) very.co.uk/very", []),
        ("「子供が『子供』と「子供」\nの子供」と子供", [("子供", "子ども")]),
        ("“Very good,” and \"very bad\", and 'it's very odd'.\n\n> very", []),
        ("“Very good.\n\n“Very bad.”", []),
        (
            "It's very much the boys' 6\" very own 「子供",
            [("very", None)] * 2 + [("子供", "子ども")],
        ),
        ('{"very": "very good"}', [("very", None)]),
    ],
)
def test_a_table_is_applied(load, draft, expected):
    assert fixes(load(TABLE), draft) == expected


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "誤,正\n時,とき\nワード,単語\n/ウェア/,ウエア"),
        (
            "a.yml",
            """- {expected: とき, pattern: 時}
- {expected: 単語, pattern: ワード, specs: [{from: キーワード, to: キー単語}]}
- {expected: ウエア, pattern: /ウェア/}""",
        ),
    ],
)
def test_japanese_rules_match_whole_words_and_patterns_anywhere(load, name, content):
    recipe = load(content, name)
    assert fixes(recipe, "午後3時の時刻にパスワードを変える。") == []
    assert fixes(recipe, "困った時はソフトウェアでワードを探す。") == [
        ("時", "とき"),
        ("ウェア", "ウエア"),
        ("ワード", "単語"),
    ]


def test_a_kanji_is_put_in_kana_only_where_it_is_read_so(load):
    recipe = load("誤,正\n等,など\n頂,いただ")
    assert fixes(recipe, "山頂は等しく寒い。") == []
    assert fixes(recipe, "地図等を見て頂く。") == [("等", "など"), ("頂", "いただ")]


def test_verdicts(load):
    style = load(TABLE).house_style
    [wrong], [right] = (findings("style", text, style=style) for text in ("prior to", "before"))
    assert (wrong.verdict, wrong.message) == ("off_style", "House style has 'before'. Shorter.")
    assert (right.status, right.verdict) == ("passed", "in_style")
    assert [(f.status, f.verdict) for f in findings("style", "a")] == [("skipped", "no_dictionary")]


@pytest.mark.parametrize(
    "content",
    [
        "utilise,use\n子供,子ども",
        "House style,,\n\nutilise,use,\n,,\n子供,子ども,\n",
        "1,utilise,use\n2,子供,子ども",
        "\ufeffWrong;Right\r\nutilise;use\r\n子供;子ども\r\n",
        "sep=;\nutilise;use\n子供;子ども",
        "Style, 2026\nNo.\tPreferred term\tDon't use\n1\tuse\tutilise\n2\t子ども\t子供",
        "用字用語集\r正,誤,備考\ruse,utilise,a, b\r子ども,子供\r".encode("cp932"),
        "表記,正しい表記\nutilise,use\n表記,正しい表記\n子供,子ども".encode("utf-16"),
        "| avoid | use |\n|---|---|\n| utilise | use |\n| 子供 | 子ども |",
        '# Ours, not theirs\n"utilise", "use"\n子供　, 子ども',
        "utilise→use\n子供 → 子ども",
    ],
)
def test_tables_as_people_save_them(load, content):
    style = load(content).house_style
    assert [(r.avoid, r.use) for r in style.rules] == [("utilise", "use"), ("子供", "子ども")]
    assert style.problems == ()


@pytest.mark.parametrize(
    ("rule", "draft", "expected"),
    [
        (
            "jQuery",
            "jQuery jquery ＪＱＵＥＲＹ",
            [("jquery", "jQuery"), ("ＪＱＵＥＲＹ", "jQuery")],
        ),
        ("{expected: js, options: {wordBoundary: true}}", "altJS、とJS", [("JS", "js")]),
        ("{expected: サーバー, pattern: サーバ}", "サーバーとサーバ", [("サーバ", "サーバー")]),
        ("{expected: x, patterns: [a., a.b]}", "ab a.b A.", [("a.b", "x")]),
        ("{expected: x, pattern: ハ\u3099}", "バハ\u3099ハ", [("バ", "x"), ("ハ\u3099", "x")]),
        ("{expected: 1.10, pattern: no}", "no", [("no", "1.10")]),
        ("{expected: '', pattern: とても}", "とても良い", [("とても", "")]),
        (r"{expected: （$1）, pattern: '/\((.+?)\)/'}", "(あ)", [("(あ)", "（あ）")]),
        ("{expected: 「$1」, pattern: /“(.+?)”/}", "と“あ”", [("“あ”", "「あ」")]),
        ("{expected: $1-$2, pattern: [/(a)x/, /(b)y/i]}", "ax BY", [("ax", "a-"), ("BY", "-B")]),
        ("{expected: $<n>$$$&$10$2, pattern: /(?<n>a)b/}", "ab", [("ab", "a$aba0$2")]),
        ("{expected: x, pattern: /(日経)?ソフト/, regexpMustEmpty: $1}", "日経ソフト", []),
        (r"{expected: x, pattern: '/\b\w\d\b/'}", "あa1い a１ ba1", [("a1", "x")]),
        (r"{expected: x, pattern: '/(?<!a+)[^\W\d][[]{e}$/'}", "b[{e}\r\nab[{e}", [("b[{e}", "x")]),
        (r"{expected: x, pattern: '/\u{20BB7}\uD842\uDFB7[^]/'}", "𠮷𠮷田", [("𠮷𠮷田", "x")]),
        (r"{expected: x, pattern: '/(?<c>\p{Script=Han})\k<c>/u'}", "ああ人人", [("人人", "x")]),
        ("{expected: $1, pattern: /(a)b?/}", "a", []),
    ],
)
def test_prh_rules(load, rule, draft, expected):
    recipe = load(f"version: 1\nrules:\n  - {rule}", "prh.yml")
    assert recipe.house_style.problems == ()
    assert fixes(recipe, draft) == expected


@pytest.mark.parametrize(
    ("name", "bad", "said"),
    [
        ("a.csv", '"open,x', "quotation mark"),
        ("a.csv", ",x", "nothing to avoid"),
        ("a.csv", "1,000,1000", "more cells"),
        ("a.csv", "/(/,x", "not a regular expression"),
        ("a.yml", "- {pattern: a}", "no 'expected'"),
        ("a.yml", "- {expected: a, patern: b}", "Did you mean 'pattern'?"),
        ("a.yml", "- {expected: a, pattern: ''}", "missing"),
        ("a.yml", "- {expected: [a]}", "quotes"),
        ("a.yml", "- {expected: a, expected: b}", "Duplicate"),
        ("a.yml", r"- {expected: a, pattern: /\Ab/}", r"no \A"),
        ("a.yml", "- {expected: a, pattern: /(?R)/}", "no such group"),
        ("a.yml", "- {expected: a, pattern: '/(a{999}){999}/'}", "repeats too much"),
        ("a.yml", "- {expected: a, pattern: /b/, regexpMustEmpty: $1}", "no group $1"),
        ("a.yml", "- {expected: a, pattern: b, specs: [{from: bb, to: ab}]}", "into 'aa'"),
    ],
)
def test_a_bad_rule_is_named_and_the_rest_apply(load, name, bad, said):
    table, prh = f"avoid,use\n{bad}\nold,new", f"rules:\n{bad}\n- {{expected: new, pattern: old}}"
    recipe = load(table if name == "a.csv" else prh, name)
    assert fixes(recipe, "old") == [("old", "new")]
    [finding] = findings("style", "new", style=recipe.house_style)
    assert (finding.status, finding.verdict) == ("skipped", "bad_dictionary")
    assert finding.message.startswith(f"{name}:2: ")
    assert said in finding.message


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.csv", "", "no rules"),
        ("a.xlsx", b"PK\x03\x04\0\0\0\x01\x02" * 20, "not text"),
        ("a.txt", "Write plainly.", "two columns"),
        ("a.csv", "a" * (style_files.MAX_BYTES + 1), "past the limit"),
        ("a.yml", "rules: [", "not valid YAML"),
        ("a.yml", "[" * 2000, "not valid YAML"),
        ("a.yml", "words", "Keys are expected"),
        ("a.yml", "imports: [missing.yml]", "does not exist"),
        ("a.yml", "imports: [../outside.yml]", "outside the recipe folders"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_recipe_loads_with_an_unreadable_dictionary(load, tmp_path, name, content, said):
    (tmp_path / "outside.yml").write_text("rules: [Secret]")
    style = load(content, name).house_style
    assert style.rules == ()
    assert [said in problem.message for problem in style.problems] == [True]


def test_only_the_first_problems_are_listed(load):
    found = findings("style", "a", style=load("avoid,use\n" + ",x\n" * 30).house_style)
    assert len(found) == 6
    assert "25 more" in found[-1].message


def test_imports(load):
    recipe = load(
        """imports:
          - one.yml
          - {path: two.yml, disableImports: true, ignoreRules: [/e/gmu, {expected: F}]}
rules: [{expected: A, pattern: a}]""",
        "main.yml",
        one="imports: [main.yml]\nrules: [{expected: A, pattern: b}, {expected: C, pattern: c}]",
        two="imports: [three.yml]\nrules: [D, {expected: E, pattern: /e/}, F]",
        three="rules: [G]",
    )
    assert recipe.house_style.problems == ()
    assert fixes(recipe, "a b c d e f g") == [("a", "A"), ("c", "C"), ("d", "D")]


def test_slow_patterns_share_one_bound(load, monkeypatch):
    slow = r"/^(a|aa|a{3})+(?<!b)\1$/,x" + "\n"
    recipe = load("avoid,use\n" + slow * 500 + "old,new")
    monkeypatch.setattr(bounded, "SECONDS", 0.1)
    skipped, failed = findings("style", "a" * 200 + " old", style=recipe.house_style)
    assert (skipped.verdict, failed.text) == ("too_costly", "old")
    assert "1 of 501" in skipped.message


def test_the_dictionary_is_storable_and_out_of_the_recipes_content(load):
    recipe = load(TABLE + ",x")
    assert (
        HouseStyle.model_validate_json(recipe.house_style.model_dump_json()) == recipe.house_style
    )
    assert "house_style" not in recipe.model_dump()
    assert fixes(load("old,new"), "old very") == [("old", "new")]


PIECES = [
    *'ab1あ,;\t"\n /\\()[]{}*?$:-#&\u200b🎉',
    "avoid,use\n",
    "\n- ",
    "expected: ",
    "pattern: ",
]


@seed(1)
@settings(max_examples=200, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.sampled_from(["a.csv", "a.yml"]))
def test_no_dictionary_raises(load, pieces, name):
    text = "".join(pieces)
    assert findings("style", text, style=load(text, name).house_style)
