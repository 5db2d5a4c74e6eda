"""The local judge's own logic, with scripted scores. It says nothing about the real models."""

import asyncio

import pytest

pytest.importorskip("onnxruntime")

from recipe_engine import read_text
from recipe_engine.checks.case import Case
from recipe_engine.checks.claims.sentences import claims_of
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.judges.local import judge, loading
from recipe_engine.judges.local.model import EntailmentScores
from tests.judges.newsdesk import FELL, OPENED, ROSE, SOURCE

YES, NO, NEITHER = (
    EntailmentScores(0.99, 0.01, 0),
    EntailmentScores(0, 0.01, 0.99),
    EntailmentScores(0.01, 0.98, 0.01),
)
UNSURE = EntailmentScores(0.6, 0.3, 0.1)
FILLER = " ".join(f"Item {n} on the agenda was about drains and verges." for n in range(100, 200))


class ScriptedModels:
    def __init__(self):
        self.script, self.read, self.used = lambda *_: NEITHER, [], set()

    def get(self, checkpoint):
        self.used.add(checkpoint)
        return self

    def score(self, premise, claim):
        self.read.append((premise, claim))
        return self.script(premise, claim)

    def entails_if(self, words):
        self.script = lambda premise, _: YES if words in premise else NEITHER


@pytest.fixture
def models(monkeypatch):
    scripted = ScriptedModels()
    monkeypatch.setattr(
        "recipe_engine.judges.choice.local_judge", lambda: judge.LocalJudge(scripted)
    )
    return scripted


@pytest.fixture
def check(engine, models):
    def run(draft, *sources, **options):
        findings = engine.check(draft, list(map(read_text, sources)), **options).findings
        return [each for each in findings if each.check in ("claims", "covers", "judged")]

    return run


@pytest.mark.parametrize(
    ("scores", "status", "verdict"),
    [
        (YES, "passed", "supported"),
        (NO, "failed", "contradicted"),
        (NEITHER, "failed", "unsupported"),
        (UNSURE, "skipped", "unverified"),
    ],
)
def test_scores_give_a_verdict_beside_its_passage(check, models, scores, status, verdict):
    models.script = lambda *_: scores
    [finding] = check(ROSE, f"{FILLER} {SOURCE} {FILLER}")
    assert (finding.status, finding.verdict, finding.text) == (status, verdict, ROSE)
    assert finding.evidence.passage == FELL
    assert all(FELL in premise and len(premise) < 1000 for premise, _ in models.read)
    assert models.used == {loading.ENGLISH}


def test_a_sentence_that_shares_no_word_is_shown_no_passage(check):
    [finding] = check("Bullying drove staff away.", SOURCE)
    assert (finding.verdict, finding.evidence) == ("unsupported", None)


def test_a_copied_sentence_needs_no_model(check, models):
    assert [each.verdict for each in check(OPENED, SOURCE)] == ["supported"]
    assert not models.used


def test_a_copied_sentence_that_leans_on_another_is_read(check, models):
    said = "She resigned from the harbour board on Monday."
    check(f"{OPENED} {said}", f"{OPENED} Ann Lee is the chair. {said}")
    assert said in {claim for _, claim in models.read}


def test_a_sentence_with_a_wrong_figure_is_never_supported(check, models):
    models.script = lambda *_: YES
    [finding] = check("The ferry carries 540 people.", "The ferry can carry 450 people.")
    assert finding.verdict == "unverified"


@pytest.mark.parametrize(
    ("source", "draft", "verdict"),
    [
        ("The ferry will first sail on 14 May.", "The ferry first sailed on 14 May.", "unverified"),
        ("The ferry will first sail on 14 May.", "Ferry to sail on 14 May", "supported"),
        ("The ferry will first sail on 14 May.", "It is due to sail on 14 May.", "supported"),
        ("The ferry sailed on 14 May.", "On 14 May the ferry sailed.", "supported"),
        ("It might be the high rents.", "The cause is high rents.", "unverified"),
        ("工場は来春に閉鎖する予定です。", "工場は閉鎖した。", "unverified"),
        ("工場は来春に閉鎖する予定です。", "工場、来春に閉鎖へ", "supported"),
    ],
)
def test_a_plan_or_a_guess_does_not_support_a_fact(check, models, source, draft, verdict):
    models.script = lambda *_: YES
    assert [each.verdict for each in check(draft, source)] == [verdict]


def test_a_row_is_read_with_its_headings_and_in_the_drafts_spelling(check, models):
    table = "(£ in thousands)\nItem | 2027 | 2026\nRevenue | 412,634 | 389,100\nCosts | 380,100 | 1"
    check("Revenue was £412.6 million in 2027.", table)
    assert "Revenue: £412.6 million (2027), 389,100 (2026)." in models.read[0][0]


def test_a_passage_is_read_with_its_speaker(check, models):
    talk = f"Ann Lee: Thanks for having me. {FILLER} I will sell the depot.\nTom Khan: I will not."
    check("The depot is to be sold.", talk)
    assert "Ann Lee:" in models.read[0][0]


def test_withheld_words_fail_and_are_not_read_as_evidence(check, models):
    models.entails_if("shut by Christmas")
    source = "Q: Will it close?\nMARR: Off the record, the board wanted it shut by Christmas."
    [finding] = check("The board hoped to shut it by Christmas.", source)
    assert (finding.status, finding.verdict) == ("failed", "off_record")


def test_a_doubtful_sentence_beside_withheld_words_is_not_off_the_record(check, models):
    models.script = lambda *_: UNSURE
    source = f"MARR: {FELL}\nQ: Why?\nMARR: Off the record, the ferry is rusty."
    assert [each.verdict for each in check("Ferry traffic was down.", source)] == ["unverified"]


def test_what_only_a_note_holds_is_skipped(check, models):
    models.entails_if("mayor")
    [finding] = check(
        "The mayor opened the office.", SOURCE, notes=["Say that the mayor opened it."]
    )
    assert (finding.status, finding.verdict) == ("skipped", "from_note")


@pytest.mark.parametrize("scores", [NO, NEITHER])
def test_a_sentence_in_another_language_never_fails(check, models, scores):
    models.script = lambda *_: scores
    [finding] = check("冬のあいだ、フェリーの利用者は減った。", SOURCE)
    assert (finding.verdict, models.used) == ("unverified", {loading.MULTILINGUAL})


def test_a_translation_is_looked_for_at_its_own_place(check, models):
    models.entails_if(FELL)
    draft = "議題は排水と路肩についてだった。" * 40 + "冬のあいだ、フェリーの利用者は減った。"
    last = check(draft, f"{FILLER} {FELL}")[-1]
    assert last.verdict == "supported"
    assert FELL in last.evidence.passage


@pytest.mark.parametrize(
    ("draft", "verdict"),
    [
        ("値上げは国産大豆へのこだわりが支持されたためだ。", "unsupported"),
        ("豆腐店は値上げした。", "unverified"),
    ],
)
def test_japanese_fails_by_the_words_that_it_adds(check, models, draft, verdict):
    models.script = lambda *_: UNSURE
    [finding] = check(draft, "豆腐店は4月に値上げをしました。客の数は変わりません。")
    assert finding.verdict == verdict


def test_a_fact_is_looked_for_in_the_draft_and_a_requirement_is_left(check, models, team):
    checks = '[{covers: ["Traffic dropped", "Fares will double"]}, judged]'
    team("facts", f"instructions: Write.\nrequirements: [{{text: Be fair., check: {checks}}}]")
    models.script = lambda _, claim: YES if "Traffic" in claim else NEITHER
    covered, missing, judged = check(f"{OPENED} {FELL}", SOURCE, recipe="facts")
    assert (covered.verdict, covered.text) == ("covered", FELL)
    assert (missing.verdict, judged.verdict) == ("not_covered", "unverified")


def test_what_time_does_not_allow_is_asked_again(engine, check, models, monkeypatch):
    models.script, draft = lambda *_: YES, "Traffic fell. The office opened."
    monkeypatch.setattr(judge, "MOST_SECONDS", 0)
    assert [each.verdict for each in check(draft, SOURCE)] == ["supported", "unverified"]
    assert [each.verdict for each in check(draft, SOURCE)] == ["supported", "supported"]


def test_it_stops_when_the_caller_leaves(models):
    case = Case(Draft("Traffic fell. The office opened."), Corpus([read_text(SOURCE)], {}))

    async def leave_at_the_first_reading():
        loop = asyncio.get_running_loop()
        task = loop.create_task(judge.LocalJudge(models).answer(case, [*claims_of(case.draft)]))
        models.script = lambda *_: (loop.call_soon_threadsafe(task.cancel), YES)[1]
        await asyncio.wait([task])
        return task.cancelled()

    assert asyncio.run(leave_at_the_first_reading())
    assert len(models.read) == 1


def test_a_model_that_cannot_be_had_is_not_asked_for_at_every_edit(engine, monkeypatch):
    tries = []

    def offline(checkpoint):
        tries.append(checkpoint)
        raise OSError("no network")

    monkeypatch.setattr(loading, "files_of", offline)
    one = judge.LocalJudge()
    monkeypatch.setattr("recipe_engine.judges.choice.local_judge", lambda: one)
    for _ in range(2):
        [finding] = [
            f for f in engine.check(ROSE, [read_text(SOURCE)]).findings if f.check == "claims"
        ]
        assert finding.verdict == "unverified"
        assert "Hugging Face" in finding.message
    assert tries == [loading.ENGLISH]
