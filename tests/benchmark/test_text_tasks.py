import asyncio
import re
from collections import Counter
from pathlib import Path

import pytest
from sacrebleu import corpus_bleu

from recipe_engine.benchmark.dataset import load_dataset, load_row
from recipe_engine.benchmark.tasks.bleu import bleu


@pytest.fixture(params=["data2text", "translation"])
def task(request):
    return request.param


@pytest.fixture(params=["starter", "published"])
def instructions(request, task):
    if request.param == "starter":
        return load_dataset(None, [task])
    folder = request.getfixturevalue("public_data") / "instructions"
    return load_dataset(folder / f"sharded_{task}.json")


def score(instruction, answer):
    return asyncio.run(instruction.score(answer)).value


def translation(*parts, **fields):
    shards = [{"shard_id": number, "shard": part} for number, part in enumerate(parts, 1)]
    return load_row({"task_id": "t", "task": "translation", "shards": shards, **fields}, Path())


def test_gold_gets_exactly_full_marks_and_a_wrong_answer_less(instructions):
    for each in instructions:
        assert {score(each, gold) for gold in each.right_answers()} == {100}
        gold = each.right_answers()[0]
        assert score(each, "") == 0
        assert score(each, "Sorry, no.") < score(each, gold[: len(gold) // 2]) < 100


def test_the_score_is_sacrebleus(instructions):
    for each in instructions:
        answer = "Well, " + each.right_answers()[0][:-5]
        expected = corpus_bleu([answer], [[gold] for gold in each.right_answers()]).score
        assert score(each, answer) == pytest.approx(expected, abs=1e-5)


def test_a_recipe_gets_exactly_the_chats_words(instructions):
    for each in instructions:
        pieces = each.pieces()
        assert [piece.text for piece in pieces] == [s.shard for s in each.shards if s.shard]
        for piece in pieces:
            words = re.sub(r"\(see the document: .*?\)", "", piece.requirement)
            split = " ".join([words, *(text for _, text in piece.documents)])
            assert Counter(split.split()) == Counter(piece.text.split())
            assert "<table" not in piece.requirement
        names = [name for piece in pieces for name, _ in piece.documents]
        assert len(set(names)) == len(names) == (3 if each.task == "data2text" else len(pieces))


def test_the_answer_is_in_no_prompt(instructions):
    for each in instructions:
        assert not any(gold in each.context() + each.original() for gold in each.right_answers())


def test_the_whole_reply_is_the_answer(task):
    instruction = load_dataset(None, [task])[0]
    assert instruction.in_order
    assert instruction.find_answer(" One.\nTwo.\n") == "One.\nTwo."
    assert instruction.find_answer(" \n") is None


def test_the_whole_table_instruction_has_what_the_shards_have():
    for each in load_dataset(None, ["data2text"]):
        parts = [each.table_highlighted_html, each.fewshot_descriptions, *each.metadata.values()]
        assert all(part in each.original() for part in [*parts, "30 words"])
    assert each.model_copy(update={"fully_specified_question": "Own."}).original() == "Own."


def test_a_short_right_answer_gets_full_marks():
    assert bleu("Good morning", ["Good morning"]).value == 100


def test_japanese_is_scored_by_character():
    instruction = translation(
        "The bridge closes",
        "on Monday.",
        document="The bridge closes on Monday.",
        reference="橋は月曜日から通行止めになります。",
        source_language="English",
        target_language="Japanese",
    )
    assert "from English into Japanese" in instruction.context()
    assert score(instruction, "橋は月曜日から通行止めになります。") == 100
    assert 60 < score(instruction, "橋は火曜日から通行止めになります。") < 100
    assert score(instruction, "今日は晴れです。") < 10


def test_a_quoted_japanese_name_does_not_change_the_tokeniser():
    assert "by character" not in bleu("It opened.", ["The line to 東京 opened in May."]).detail


def test_a_translations_shards_must_be_its_document():
    with pytest.raises(ValueError, match="shards: Joined in order"):
        translation("Guten", document_de="Guten Tag", document_en="Good day")
    with pytest.raises(ValueError, match="document_en: It is blank"):
        translation("Tag", document_de="Tag", document_en=" ")
